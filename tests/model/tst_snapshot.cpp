#include "model/match/snapshot.h"
#include "model/text/texts.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestSnapshot : public QObject
{
    Q_OBJECT

private slots:
    void aReviewHoldsOnlyTheColumnsThatWereReached()
    {
        const Review review = Review::of({{}, played("UDDUU", "UURUDUQ")}, {});
        QCOMPARE(review.shownLanes, (QList{Lane::Up, Lane::Down, Lane::Down}));
        QCOMPARE(review.trail(0).steps, played("UDDUU", "UU").trail().steps);
        QCOMPARE(review.trail(1).steps, review.game.trail.steps);
    }

    void inASeriesSeatsStayAndTheNextOneGoesFirst()
    {
        const MatchMaker maker = testMaker("U");
        Match match = maker.relay(3, Party({"a", "b", "c"}));
        const QStringList order = match.party->names();
        for (const char *commands : {"DRUUU", "DQ", "UUU", "UDRDRDRUUU"})
            match = maker.next(3, withCommands(match, commands));
        const Snapshot game = Snapshot::of(withCommands(match, "UDRDR"), {});
        QCOMPARE(game.round, 5);
        QCOMPARE(
            game.seats,
            (QList<Seat>{{order[0], 0, 0, 0, 1}, {order[1], 2, 1, 0, 1}, {order[2], 0, 1, 1, 1}}));
        QCOMPARE(game.currentSeat(), 0);
    }

    void aRightToLeftNameIsIsolatedAndCannotBreakOut()
    {
        QCOMPARE(Texts::player("민수"), "민수");
        QCOMPARE(Texts::player(QString(u'\u2069') + u'\u202e' + "محمد"),
                 u'\u2068' + QString("محمد") + u'\u2069');
    }

    void itCountsAsTheGameDoes()
    {
        const Snapshot game = Snapshot::of(
            {.id = {}, .game = played("UDD", "DRDRUU"), .party = Party({"a", "b"})}, {});
        QCOMPARE(game.score, (Score{.won = false, .attempts = 3, .luck = 2, .slips = 1}));
        QCOMPARE(game.allowed, (QList{Command::Retry, Command::Quit}));
        QCOMPARE(game.seats.at(game.currentSeat()).falls, 2);
        QCOMPARE(game.seats.at(game.nextSeat()).name, "b");
    }
};

REGISTER_TEST(TestSnapshot)
#include "tst_snapshot.moc"
