// Preloaded into a program, it adds 30 ms to every sync, as a hard disk or a memory stick would.

#include <sys/syscall.h>
#include <unistd.h>

#include <chrono>
#include <thread>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
extern "C" int fsync(int file)
{
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int fdatasync(int file)
{
    return fsync(file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
