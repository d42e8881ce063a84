#pragma once

#include "app/common/options.h"
#include "app/console/linereader.h"
#include "model/match/matchmaker.h"

#include <QCoreApplication>

/// One game over text streams. docs/console.md states the protocol.
class ConsoleGame
{
    Q_DECLARE_TR_FUNCTIONS(ConsoleGame)

public:
    ConsoleGame(std::istream &in, std::ostream &out, std::ostream &err);

    ExitStatus run(const Options &options, const MatchMaker &maker);

    /// Keeps the result in sight, in a console that will close with the program.
    void waitForEnter();

private:
    Game begin(const Options &options, const MatchMaker &maker);
    void takeTurn(Game &game);
    void showResult(const Game &game);

    template <typename Value>
    Value ask(const QString &prompt, Value (*parse)(const QString &));
    QString readLine();
    void say(const QString &line = {});
    void flush();

    static QString explain(LineReader::Stop stop);

    LineReader m_reader;
    std::ostream &m_out;
    std::ostream &m_err;
};
