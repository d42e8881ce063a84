// bench-fill FILE DAYS GAMES [unfinished|party|one-bridge]: stores the daily bridges of so many
// days up to today, and that many other games, all won by a player who forgets now and then.
// `unfinished` adds a game to resume, and `party` a party's before all others. With `one-bridge`
// the other games are all first plays of the same bridge, and the file is only fit to be imported.

#include "model/store/file/gamefile.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/merge.h"
#include "tests/support/games.h"

#include <QCoreApplication>
#include <QRandomGenerator>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QRandomGenerator random(arguments.value(3).toUInt());
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QDateTime clock;
    const MatchMaker maker([&] { return random.generate(); }, [&] { return clock; });
    GameFile{arguments.value(1)}.write([&](Connection &connection) {
        const auto store = [&](const Match &match) {
            GameTable::save(connection, playedOut(match, 40, random));
        };
        if (arguments.contains("party")) {
            clock = now.addYears(-2);
            const Match round = playedOut(maker.relay(10, Party({"가", "나", "다"})), 40, random);
            GameTable::save(connection, round);
            GameTable::unsetLastPlayed(connection, round.id);
        }
        for (int days = arguments.value(2).toInt(); days > 0; --days) {
            clock = now.addDays(1 - days);
            store(maker.daily());
        }
        for (int games = arguments.value(3).toInt(); games > 0; --games) {
            clock = now.addSecs(-60 * games);
            if (arguments.contains("one-bridge"))
                Merge::enterUncounted(connection, playedOut(maker.fromCode({12, 1}), 40, random));
            else
                store(maker.ordinary(random.bounded(Bridge::minLength, Bridge::maxLength + 1)));
        }
        if (arguments.contains("unfinished")) {
            clock = now;
            Match match = maker.fromCode(Input::code("A15N-M7ZR"));
            match.game.play(Command::Up);
            GameTable::save(connection, match);
        }
    });
    return 0;
}
