#include "app/console/consolegame.h"

#include "model/text/input.h"
#include "model/text/textmap.h"
#include "model/text/texts.h"

#include <ostream>

namespace {

/// A stream gave out, so the game cannot go on. what() is the line for standard error.
class StreamFailure : public std::runtime_error
{
public:
    explicit StreamFailure(const QString &line)
        : std::runtime_error(line.toStdString())
    {
    }
};

} // namespace

ConsoleGame::ConsoleGame(std::istream &in, std::ostream &out, std::ostream &err)
    : m_reader(in)
    , m_out(out)
    , m_err(err)
{
}

ExitStatus ConsoleGame::run(const Options &options, const MatchMaker &maker)
{
    try {
        Game game = begin(options, maker);
        while (!game.isOver())
            takeTurn(game);
        showResult(game);
        return ExitStatus::Success;
    } catch (const StreamFailure &failure) {
        m_err << failure.what() << std::endl;
        return ExitStatus::Failure;
    }
}

void ConsoleGame::waitForEnter()
{
    say();
    say(tr("Press Enter to close this window."));
    m_out.flush();
    m_reader.next();
}

Game ConsoleGame::begin(const Options &options, const MatchMaker &maker)
{
    say(Texts::greeting());
    say();
    if (options.code)
        return maker.fromCode(*options.code).game;
    if (options.daily)
        return maker.daily().game;
    const int length = ask(Texts::lengthPrompt(), Input::length);
    say();
    return maker.ordinary(length).game;
}

void ConsoleGame::takeTurn(Game &game)
{
    if (game.status() == GameStatus::Fallen) {
        game.play(ask(Texts::prompt(game.status()), Input::answer));
        return;
    }
    game.play(ask(Texts::prompt(game.status()), Input::move));
    say(textMap(game.trail()));
    say();
}

void ConsoleGame::showResult(const Game &game)
{
    say(Texts::resultHeading());
    say(textMap(game.trail()));
    say();
    //: No space before the colon, unlike in the window: the assignment's tests compare this line.
    say(game.status() == GameStatus::Won ? tr("Outcome: success") : tr("Outcome: failure"));
    say(Texts::attemptTotal(game.attemptCount()));
    flush();
}

template <typename Value>
Value ConsoleGame::ask(const QString &prompt, Value (*parse)(const QString &))
{
    while (true) {
        say(prompt);
        flush();
        try {
            return parse(readLine());
        } catch (const InvalidInput &invalid) {
            say(errorText(invalid.error()));
        }
    }
}

QString ConsoleGame::readLine()
{
    const auto line = m_reader.next();
    if (const auto *stop = std::get_if<LineReader::Stop>(&line))
        throw StreamFailure(errorLine(explain(*stop)));
    return std::get<QString>(line);
}

void ConsoleGame::say(const QString &line)
{
    m_out << line.toStdString() << '\n';
}

void ConsoleGame::flush()
{
    if (!m_out.flush())
        throw StreamFailure(errorText(Errors::OutputFailed));
}

QString ConsoleGame::explain(LineReader::Stop stop)
{
    switch (stop) {
    case LineReader::Stop::EndOfInput:
        return tr("The input ended before the game did.");
    case LineReader::Stop::UnmarkedUtf16:
        return tr("The input ended before the game did. It looks like UTF-16: save it as UTF-8.");
    case LineReader::Stop::LineTooLong:
        return tr("A line of input is longer than 4,096 bytes.");
    }
    Q_UNREACHABLE();
}
