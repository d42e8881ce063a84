#include "model/friends/league.h"
#include "model/friends/ranking.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace {

const QDate monday(2026, 12, 21);

FriendResult resultOf(const QString &name, int day, int slips, std::optional<int> recalls,
                      bool won = true)
{
    return {BridgeCode::daily(monday.addDays(day)),
            name,
            {won, 6 + slips, won ? 5 : 6, slips},
            recalls};
}

QString placesIn(const Ranking &ranking)
{
    QString places;
    for (const Ranking::Entry &entry : ranking.entries)
        places += QString::number(entry.place) + entry.result.name;
    return places;
}

FriendResult playedBy(const QString &name, BridgeCode code, QRandomGenerator &random)
{
    const Game game = playedOut({{}, Game(code.bridge())}, 100, random).game;
    FriendResult result = FriendResult::of(code, game.score(), game.memoryRate());
    result.name = name;
    return result;
}

int badLuckOf(const League::Member &member)
{
    int luck = 0;
    for (const FriendResult &result : member.person.results)
        luck += result.score.luck;
    return luck;
}

} // namespace

class TestContest : public QObject
{
    Q_OBJECT

private slots:
    void theRateCountsStepsOntoColumnsAlreadyShown()
    {
        QVERIFY((played("UDUUDDDDDDUD", "UURUDUUURUDDRUDUUDDDDDDUD").memoryRate()
                 == MemoryRate{9, 10}));
        QCOMPARE(played("UUU", "UUU").memoryRate().permille(), 1000);
        QCOMPARE((MemoryRate{9999, 10'000}.permille()), 999);
    }

    void crossingBeatsGivingUpAndThenTheHigherRateWins()
    {
        const Ranking ranking =
            Ranking::of({{resultOf("a", 0, 0, 30, false), resultOf("b", 0, 1, 10),
                          resultOf("c", 0, 2, 40), resultOf("d", 0, 1, 20)}});
        QCOMPARE(placesIn(ranking), "1c1d3b4a");
    }

    void oneResultWithoutARateHasSlipsDecideTheTable()
    {
        const Ranking ranking = Ranking::of(
            {{resultOf("a", 0, 2, 40), resultOf("b", 0, 1, 10), resultOf("c", 0, 3, {})}});
        QCOMPARE(placesIn(ranking), "1b2a3c");
        QCOMPARE(ranking.reason(), Ranking::Reason::Slips);
    }

    void inAWeekDaysComeFirstAndTheCountsAreAddedBeforeDividing()
    {
        const Results results{
            .pasted = {resultOf("a", 0, 0, 10),
                       resultOf("a", 6, 6, 50), // 54/60, though the days average 94%.
                       resultOf("b", 0, 2, 30), resultOf("b", 1, 2, 30), resultOf("c", 2, 0, {}),
                       resultOf("c", 3, 0, {}), resultOf({}, 4, 0, 30)},
            .own = {resultOf({}, 0, 0, 30), resultOf({}, 1, 0, 30, false)},
            .me = {"me", "1AAA"}};
        QStringList rows;
        for (const League::Member &member : League::of(monday, monday, results).members)
            rows << QString("%1%2 %3")
                        .arg(member.place)
                        .arg(member.person.name)
                        .arg(member.daysCrossed);
        QCOMPARE(rows, (QStringList{"1b 2", "2a 2", "3c 2", "4me 1"}));
    }

    void luckDecidesNoWeekBetweenEqualPlayers()
    {
        QRandomGenerator random(12);
        int decided = 0;
        int wonByTheLuckier = 0;
        for (QDate week = monday; decided < 3000; week = week.addDays(7)) {
            QList<FriendResult> mine;
            QList<FriendResult> theirs;
            for (const BridgeCode code : League::codesOfWeek(week)) {
                mine << playedBy({}, code, random);
                theirs << playedBy("a", code, random);
            }
            const auto members = League::of(week, week, {theirs, mine, {"me", "1AAA"}}).members;
            if (members[1].place == 1 || badLuckOf(members[0]) == badLuckOf(members[1]))
                continue;
            ++decided;
            wonByTheLuckier += badLuckOf(members[0]) < badLuckOf(members[1]) ? 1 : 0;
        }
        const double share = 100.0 * wonByTheLuckier / decided;
        qInfo("The luckier player wins %.1f%% of %d decided weeks", share, decided);
        QVERIFY(share >= 45 && share <= 55);
    }
};

REGISTER_TEST(TestContest)
#include "tst_contest.moc"
