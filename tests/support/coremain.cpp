#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

int main(int argc, char *argv[])
{
    Sandbox::enter();
    const QCoreApplication application(argc, argv);
    return Registry::run();
}
