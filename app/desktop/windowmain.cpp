#include "app/common/platform.h"
#include "app/desktop/desktopgame.h"
#include "app/desktop/displayguard.h"
#include "app/desktop/recordscommand.h"
#include "app/desktop/system.h"

#include <QApplication>

#include <iostream>

namespace {

/// The name picks the folder of the saved games, whatever the program's file is called.
void nameApplication()
{
    QCoreApplication::setApplicationName(programName(Program::Window));
    QCoreApplication::setApplicationVersion(programVersion());
}

/// All that must work with no display, and so happens before there is a QApplication.
std::variant<Options, ExitStatus> prepare(int argc, char **argv)
{
    Platform::prepareConsole();
    const QCoreApplication application(argc, argv);
    nameApplication();
    auto request =
        readOptions(Program::Window, QCoreApplication::arguments(), std::cout, std::cerr);
    const auto *options = std::get_if<Options>(&request);
    if (!options)
        return request;
    Translator translator;
    translator.use(options->language.value_or(Language::Korean));
    if (options->exportFile || options->importFile) {
        Platform::catchTermination();
        const Paths paths = Paths::standard();
        return runRecordsCommand(*options, paths.games, Settings::identityIn(paths.settings),
                                 std::cout, std::cerr);
    }
    DisplayGuard::begin();
    return request;
}

ExitStatus play(const Options &options, int argc, char **argv)
{
    nameApplication();
    Platform::prepareWindow();
    QApplication::setDesktopFileName(programName(Program::Window));
    const QApplication application(argc, argv);
    DisplayGuard::end();
    Platform::catchTermination();

    DesktopGame game(options, Paths::standard(), QSysInfo::machineHostName(),
                     MatchMaker::system(options.pattern), {System::playSound, System::silence});
    System::askForPreferences(&game.settings,
                              std::bind_front(&Settings::setDesktop, &game.settings));
    QApplication::exec();
    if (Platform::isTerminating())
        game.closing.saveWithoutAsking(game.window.saveGeometry());
    return ExitStatus::Success;
}

} // namespace

int main(int argc, char *argv[])
{
    Platform::prepareThreads();
    const auto request = prepare(argc, argv);
    const auto *options = std::get_if<Options>(&request);
    const ExitStatus status = options ? play(*options, argc, argv) : std::get<ExitStatus>(request);
    Platform::finishTermination();
    return static_cast<int>(status);
}
