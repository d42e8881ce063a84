#include "tests/support/games.h"

#include "model/text/input.h"
#include "model/text/texts.h"

#include <QRandomGenerator>

namespace {
constexpr QStringView commandLetters = u"UDRQ";
}

Bridge bridgeOf(const QString &lanes)
{
    return Bridge::fromPattern(static_cast<int>(lanes.size()), Input::pattern(lanes));
}

QString lettersOf(const Bridge &bridge)
{
    QString letters;
    for (const Lane lane : bridge.safeLanes())
        letters += lane == Lane::Up ? 'U' : 'D';
    return letters;
}

Command commandOf(QChar letter)
{
    return allCommands.at(commandLetters.indexOf(letter));
}

QString lettersOf(const QList<Command> &commands)
{
    QString letters;
    for (const Command command : commands)
        letters += commandLetters[static_cast<int>(command)];
    return letters;
}

Game played(const QString &lanes, const QString &commands)
{
    return withCommands({{}, Game(bridgeOf(lanes))}, commands).game;
}

Match withCommands(Match match, const QString &commands)
{
    for (const QChar letter : commands)
        match.game.play(commandOf(letter));
    return match;
}

Match shortMatch(const QString &commands)
{
    return withCommands(testMaker().fromCode(BridgeCode(3, 0)), commands);
}

Match wonAfter(const Match &match, int falls)
{
    const QString lanes = lettersOf(match.game.bridge());
    return withCommands(match, QString(lanes[0] == 'U' ? "DR" : "UR").repeated(falls) + lanes);
}

Match playedOut(Match match, int slipOdds, QRandomGenerator &random)
{
    for (Game &game = match.game; !game.isOver();) {
        const int column = game.attempts().last().crossed;
        const Lane safe = game.bridge().safeLanes().at(column);
        const bool falls = random.bounded(column < game.columnsShown() ? slipOdds : 2) == 0;
        game.play(moveTo(falls ? otherLane(safe) : safe));
        if (falls)
            game.play(Command::Retry);
    }
    return match;
}

QList<Match> manyWins(int count)
{
    const MatchMaker maker = testMaker();
    QList<Match> matches;
    for (int index = 0; index < count; ++index) {
        matches.append(wonAfter(maker.ordinary(3 + index % 18), index % 3));
        matches.last().startedAt = matches.last().playedAt =
            testTime().addSecs(60 * (index - count));
    }
    return matches;
}

QDateTime testTime()
{
    return QDateTime::fromString("2026-12-25T12:00:00Z", Qt::ISODate);
}

QString awkwardName()
{
    return QSysInfo::kernelType() == "winnt" ? "다리 100%41#" : "다리 100%41?#";
}

MatchMaker taggedMaker(const QString &tag)
{
    return testMaker().tagging([tag] { return tag; });
}

MatchMaker testMaker(const QString &pattern)
{
    return {[random = QRandomGenerator(1)]() mutable { return random.generate(); }, testTime,
            pattern.isEmpty() ? std::nullopt : std::optional(Input::pattern(pattern))};
}

QString sharedWin(const QString &name, BridgeCode code, int slips, const QString &tag)
{
    return QString("다리 건너기 · %1칸\n%7🏁 %2번 만에 성공\n불운 5 · 기억 실수 %3 · 기억률 %4% "
                   "(%5/40)\n코드: %6\n")
        .arg(code.length())
        .arg(6 + slips)
        .arg(slips)
        .arg(100 - 2.5 * slips)
        .arg(40 - slips)
        .arg(code.toString(), Texts::signature(name, tag) + ' ');
}
