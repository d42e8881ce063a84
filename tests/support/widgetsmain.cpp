#include "app/common/platform.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    Sandbox::enter();
    Platform::prepareThreads();
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    return Registry::run();
}
