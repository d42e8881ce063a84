// bench-fill FILE GAMES: stores that many games, won by a player who forgets now and then.

#include "model/matchmaker.h"
#include "model/store/gamefile.h"
#include "model/store/gametable.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace {

void playOut(Game &game, QRandomGenerator &random)
{
    qsizetype known = 0;
    while (!game.isOver()) {
        const int column = game.attempts().last().crossed;
        const Lane safe = game.bridge().safeLanes().at(column);
        const bool wrong = random.bounded(column < known ? 40 : 2) == 0;
        known = std::max<qsizetype>(known, column + 1);
        game.play(moveTo(wrong ? otherLane(safe) : safe));
        if (wrong)
            game.play(Command::Retry);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QRandomGenerator random(1);
    const MatchMaker maker([&] { return random.generate(); },
                           [] { return QDateTime::currentDateTimeUtc(); });
    GameFile(arguments.value(1)).write([&](Connection &connection) {
        for (int count = arguments.value(2).toInt(); count > 0; --count) {
            Match match = maker.ordinary(random.bounded(Bridge::minLength, Bridge::maxLength + 1));
            playOut(match.game, random);
            GameTable::save(connection, match);
        }
    });
    return 0;
}
