#include "model/snapshot.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestSnapshot : public QObject
{
    Q_OBJECT

private slots:
    void aReviewHoldsOnlyTheColumnsThatWereReached()
    {
        const Review review = Review::of({{}, played("UDDUU", "UURUDUQ")});
        QCOMPARE(review.shownLanes, (QList{Lane::Up, Lane::Down, Lane::Down}));
        QCOMPARE(review.trail(0), played("UDDUU", "UU").trail());
        QCOMPARE(review.trail(1), review.game.trail);
    }

    void itCountsAsTheGameDoes()
    {
        const Snapshot game =
            Snapshot::of({.id = {}, .game = played("UDD", "DRDRUU"), .party = Party({"a", "b"})});
        QCOMPARE(game.score, (Score{.won = false, .attempts = 3, .luck = 2, .slips = 1}));
        QCOMPARE(game.allowed, (QList{Command::Retry, Command::Quit}));
        QCOMPARE(game.seats.at(game.currentSeat()).falls, 2);
        QCOMPARE(game.seats.at(game.nextSeat()).name, "b");
    }
};

REGISTER_TEST(TestSnapshot)
#include "tst_snapshot.moc"
