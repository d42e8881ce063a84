#include "app/common/platform.h"
#include "app/common/translator.h"
#include "app/console/consolegame.h"

#include <iostream>

int main(int argc, char *argv[])
{
    Platform::prepareConsole();
    const QCoreApplication application(argc, argv);

    const auto request =
        readOptions(Program::Console, QCoreApplication::arguments(), std::cout, std::cerr);
    const auto *options = std::get_if<Options>(&request);
    if (!options)
        return static_cast<int>(std::get<ExitStatus>(request));

    Translator translator;
    translator.use(options->language.value_or(Language::Korean));
    ConsoleGame game(std::cin, std::cout, std::cerr);
    const ExitStatus status = game.run(*options, MatchMaker::system(options->pattern));
    if (Platform::ownsConsole())
        game.waitForEnter();
    return static_cast<int>(status);
}
