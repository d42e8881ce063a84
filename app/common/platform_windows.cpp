#include "app/common/platform.h"

#include "model/text/texts.h"

#include <array>
#include <atomic>
#include <iostream>
#include <qt_windows.h>
#include <sstream>

using namespace Qt::StringLiterals;

// The console's code page is never touched: a console is read and written in UTF-16, which works
// under any. Pipes and files get UTF-8, and with no C runtime in between, no carriage returns.

namespace {

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

bool isUsable(HANDLE handle)
{
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// A window program has no streams unless they were redirected. It borrows the console of whoever
/// started it only now, as it would end when that console closes.
HANDLE outputHandle(DWORD stream)
{
    if (HANDLE given = GetStdHandle(stream); isUsable(given))
        return given;
    AttachConsole(ATTACH_PARENT_PROCESS);
    static HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                        nullptr, OPEN_EXISTING, 0, nullptr);
    return console;
}

class OutputBuffer : public std::stringbuf
{
public:
    explicit OutputBuffer(DWORD stream)
        : m_stream(stream)
    {
    }

protected:
    int sync() override
    {
        const std::string bytes = str();
        str({});
        return bytes.empty() || write(bytes) ? 0 : -1;
    }

private:
    bool write(const std::string &bytes) const
    {
        HANDLE handle = outputHandle(m_stream);
        DWORD written = 0;
        if (isUsable(handle) && !isConsole(handle))
            return WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                             nullptr)
                   != 0;
        const QString text = QString::fromStdString(bytes);
        if (isUsable(handle))
            return WriteConsoleW(handle, wide(text), static_cast<DWORD>(text.size()), &written,
                                 nullptr)
                   != 0;
        const UINT icon = m_stream == STD_ERROR_HANDLE ? MB_ICONERROR : MB_ICONINFORMATION;
        return MessageBoxW(nullptr, wide(text), wide(Texts::title()), MB_OK | icon) != 0;
    }

    DWORD m_stream;
};

class InputBuffer : public std::streambuf
{
protected:
    int_type underflow() override
    {
        HANDLE handle = GetStdHandle(STD_INPUT_HANDLE);
        m_bytes = isConsole(handle) ? readConsole(handle) : readBytes(handle);
        setg(m_bytes.data(), m_bytes.data(), m_bytes.data() + m_bytes.size());
        return m_bytes.isEmpty() ? traits_type::eof() : traits_type::to_int_type(m_bytes.at(0));
    }

private:
    static constexpr DWORD chunk = 4096;

    static QByteArray readConsole(HANDLE handle)
    {
        std::array<wchar_t, chunk> units = {};
        DWORD count = 0;
        const bool read = ReadConsoleW(handle, units.data(), chunk, &count, nullptr) != 0;
        constexpr wchar_t controlZ = 0x1a;
        return read && units.front() != controlZ
                   ? QString::fromWCharArray(units.data(), count).toUtf8()
                   : QByteArray();
    }

    static QByteArray readBytes(HANDLE handle)
    {
        QByteArray bytes(chunk, 0);
        DWORD count = 0;
        return ReadFile(handle, bytes.data(), chunk, &count, nullptr) != 0 ? bytes.first(count)
                                                                           : QByteArray();
    }

    QByteArray m_bytes;
};

std::atomic<bool> interrupted = false;

BOOL WINAPI noteInterruption(DWORD event)
{
    interrupted = true;
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

} // namespace

/// MinGW frees a thread's variables before it runs their destructors. Qt has such a variable for
/// compiled regular expressions, so a thread that had used one would crash as it ended.
void Platform::prepareThreads()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

void Platform::prepareConsole()
{
    // Never deleted, because the streams are flushed after every destructor of ours has run.
    std::cin.rdbuf(new InputBuffer);
    std::cout.rdbuf(new OutputBuffer(STD_OUTPUT_HANDLE));
    std::cerr.rdbuf(new OutputBuffer(STD_ERROR_HANDLE));
    std::cerr.unsetf(std::ios::unitbuf); // One message, one box.
}

bool Platform::ownsConsole()
{
    DWORD process = 0;
    return isConsole(GetStdHandle(STD_INPUT_HANDLE)) && isConsole(GetStdHandle(STD_OUTPUT_HANDLE))
           && GetConsoleProcessList(&process, 1) == 1;
}

void Platform::prepareWindow() {}

bool Platform::meansNoDisplay(const QString & /*warning*/)
{
    return false;
}

/// Only for Ctrl+C. Logging off comes as QGuiApplication::commitDataRequest().
void Platform::catchTermination()
{
    SetConsoleCtrlHandler(noteInterruption, TRUE);
}

bool Platform::isTerminating()
{
    return interrupted;
}

void Platform::finishTermination() {}

Keyboard Platform::keyboard()
{
    return {.letterPlaces = Keyboard::lettersFrom(16)};
}

QStringList Platform::hangulFamilies()
{
    return {u"Malgun Gothic"_s, u"맑은 고딕"_s};
}

QString Platform::hangulFontPackage()
{
    return {};
}
