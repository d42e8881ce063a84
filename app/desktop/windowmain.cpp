#include "app/common/platform.h"
#include "app/desktop/desktopgame.h"
#include "app/desktop/displayguard.h"

#include <QApplication>

#include <iostream>

namespace {

/// All that must work with no display, and so happens before there is a QApplication.
std::variant<Options, ExitStatus> prepare(int argc, char **argv)
{
    Platform::prepareConsole();
    const QCoreApplication application(argc, argv);
    auto request =
        readOptions(Program::Window, QCoreApplication::arguments(), std::cout, std::cerr);
    if (const auto *options = std::get_if<Options>(&request)) {
        Translator translator;
        translator.use(options->language.value_or(Language::Korean));
        DisplayGuard::begin();
    }
    return request;
}

} // namespace

int main(int argc, char *argv[])
{
    const auto request = prepare(argc, argv);
    const auto *options = std::get_if<Options>(&request);
    if (!options)
        return static_cast<int>(std::get<ExitStatus>(request));

    QApplication::setApplicationName(programName(Program::Window));
    QApplication::setApplicationVersion(programVersion());
    QApplication::setDesktopFileName(programName(Program::Window));
    const QApplication application(argc, argv);
    DisplayGuard::end();

    DesktopGame game(*options, Paths::standard(), MatchMaker::system(options->pattern));
    return QApplication::exec();
}
