#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

namespace {

QDateTime at(const QString &moment)
{
    return QDateTime::fromString(moment, Qt::ISODate);
}

Match dailyAt(const QString &moment)
{
    return MatchMaker({}, [&] { return at(moment); }).daily();
}

QList<Match> winsOn(const QStringList &days)
{
    QList<Match> matches;
    for (const QString &day : days)
        matches << wonAfter(dailyAt(day + "T12:00:00+09:00"), 0);
    return matches;
}

QList<int> streakAt(const ScratchStore &store, const QString &moment)
{
    const Streak streak = achievementsIn(Archive(store.path()), at(moment)).streak();
    return {streak.current, streak.best};
}

} // namespace

class TestStreak : public QObject
{
    Q_OBJECT

private slots:
    void itEndsAtMidnightInKoreaWhereverThePlayerIs_data()
    {
        QTest::addColumn<QString>("moment");
        QTest::addColumn<int>("days");
        QTest::newRow("the same evening") << "2026-12-24T23:00:00+09:00" << 3;
        QTest::newRow("the next day's last second") << "2026-12-25T23:59:59+09:00" << 3;
        QTest::newRow("a missed day") << "2026-12-26T00:00:00+09:00" << 0;
        QTest::newRow("New Zealand, already the 26th") << "2026-12-26T03:59:59+13:00" << 3;
        QTest::newRow("Hawaii, still the 25th") << "2026-12-25T05:00:00-10:00" << 0;
    }

    void itEndsAtMidnightInKoreaWhereverThePlayerIs()
    {
        QFETCH(QString, moment);
        QFETCH(int, days);
        const ScratchStore store;
        store.fill(winsOn({"2026-12-20", "2026-12-22", "2026-12-23", "2026-12-24"}));
        QCOMPARE(streakAt(store, moment), (QList{days, 3}));
    }

    void aWrongClockLosesNothingOnceItIsRight()
    {
        const ScratchStore store;
        store.fill(winsOn({"2026-12-23", "2026-12-24", "2031-05-05"}));
        QCOMPARE(streakAt(store, "2031-05-05T13:00:00+09:00"), (QList{1, 2}));
        QCOMPARE(streakAt(store, "1999-01-01T13:00:00+09:00"), (QList{0, 0}));
        QCOMPARE(streakAt(store, "2026-12-25T13:00:00+09:00"), (QList{2, 2}));
    }

    void itRunsOverALeapDayAndANewYear()
    {
        const ScratchStore store;
        store.fill(winsOn({"2027-12-31", "2028-01-01", "2028-02-28", "2028-03-01"}));
        QCOMPARE(streakAt(store, "2028-03-01T13:00:00+09:00"), (QList{1, 2}));
        const ScratchStore other;
        other.fill(winsOn({"2028-02-29"}));
        store.import(other.path());
        QCOMPARE(streakAt(store, "2028-03-01T13:00:00+09:00"), (QList{3, 3}));
    }

    void eachDayHasTheStateOfItsFirstSoloPlay()
    {
        Match pastMidnight = wonAfter(dailyAt("2026-12-20T23:59:00+09:00"), 2);
        pastMidnight.playedAt = at("2026-12-21T00:10:00+09:00");
        const Match late = wonAfter(testMaker().fromCode(BridgeCode::daily({2026, 12, 21})), 0);
        Match party = wonAfter(dailyAt("2026-12-22T12:00:00+09:00"), 0);
        party.party = Party({"a", "b"});
        const ScratchStore store;
        store.fill({pastMidnight, late, party, dailyAt("2026-12-23T12:00:00+09:00")});
        store.fill(
            winsOn({"2026-12-24"})
            + QList{withCommands(testMaker().daily(), "DQ"), wonAfter(testMaker().daily(), 0)});
        const Achievements achievements = achievementsIn(Archive(store.path()), testTime());
        using enum DayState;
        QCOMPARE(achievements.days.values(), (QList{Crossed, Late, Begun, Perfect, GivenUp}));
        QCOMPARE(achievements.streak().current, 0); // Today is finished, and lost.
        QCOMPARE(achievements.streak().best, 1);
    }

    void theFirstReleasesGamesCount()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v1.sqlite3")));
        store.sql("UPDATE games SET commands = bridge, day = NULL WHERE number = 3");
        QCOMPARE(streakAt(store, "2026-12-26T09:00:00+09:00"), (QList{1, 1}));
    }
};

REGISTER_TEST(TestStreak)
#include "tst_streak.moc"
