#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QRandomGenerator>

namespace {

/// All that a player can tell about a store.
QStringList recordsOf(const ScratchStore &store)
{
    QStringList lines;
    for (const HistoryEntry &entry : store.history())
        lines << entry.match->id.toString() + lettersOf(entry.match->game.commands())
                     + QString::number(int(entry.match->counting()));
    lines.sort(); // Branches of one game have the same start, and so no order.
    const Statistics records = statisticsIn(Archive(store.path()));
    for (const LengthStatistics &row : records.byLength)
        lines << QString::asprintf("%d: %d %d %d", row.length, row.games, row.wins,
                                   row.perfectGames);
    return lines;
}

void playOn(Game &game, QRandomGenerator &random)
{
    for (int left = random.bounded(9); left > 0 && !game.isOver();) {
        const Command command = allCommands.at(random.bounded(random.bounded(4) == 0 ? 4 : 3));
        if (game.allows(command)) {
            game.play(command);
            --left;
        }
    }
}

/// Plays on in some of `matches`, and starts others on a handful of bridges.
QList<Match> afterAnEvening(QList<Match> matches, QRandomGenerator &random, QDateTime &clock)
{
    const MatchMaker maker([] { return 0; }, [&] { return clock = clock.addSecs(1); });
    for (int count = random.bounded(1, 6); count > 0; --count)
        matches << maker.fromCode(BridgeCode(4, random.bounded(5)));
    for (Match &match : matches) {
        const qsizetype before = match.game.commands().size();
        playOn(match.game, random);
        if (match.game.commands().size() > before)
            match.playedAt = maker.now();
    }
    return matches;
}

MergeReport reportOf(const Transfer::Result &result)
{
    return std::get<MergeReport>(result);
}

} // namespace

class TestMerge : public QObject
{
    Q_OBJECT

private slots:
    void twiceChangesNothingEitherWayIsTheSameAndNoGameIsLost()
    {
        QRandomGenerator random(11);
        int branches = 0;
        for (int sample = 0; sample < 60; ++sample) {
            QDateTime clock = testTime();
            const QList<Match> shared = afterAnEvening({}, random, clock);
            const ScratchStore home, work, homeBefore;
            home.fill(shared + afterAnEvening(shared, random, clock));
            work.fill(shared + afterAnEvening(shared, random, clock));
            QVERIFY(QFile::copy(home.path(), homeBefore.path()));
            const QStringList played = home.games() + work.games();

            const MergeReport report = reportOf(home.import(work.path()));
            QCOMPARE(report.games(), work.games().size());
            QCOMPARE(home.games().size(), homeBefore.games().size() + report.added);
            const QByteArray once = contentsOf(home.path());
            QCOMPARE(reportOf(home.import(work.path())).present, report.games());
            QCOMPARE(contentsOf(home.path()), once);

            work.import(homeBefore.path());
            QCOMPARE(recordsOf(work), recordsOf(home));
            const QStringList merged = home.games();
            for (const QString &commands : played)
                QVERIFY(!merged.filter(QRegularExpression('^' + commands)).isEmpty());
            branches += home.sql("SELECT count(origin) FROM games").toInt();
        }
        QCOMPARE_GT(branches, 20);
    }

    void theLongerStaysAndTwoThatPartWaysBothStay()
    {
        const Match begun = withCommands(testMaker().daily(), "U");
        const ScratchStore home, longer, parted;
        home.fill({begun});
        longer.fill({withCommands(begun, "DU")});
        parted.fill({withCommands(begun, "UQ")});
        QCOMPARE(reportOf(home.import(longer.path())), (MergeReport{.updated = 1}));
        QCOMPARE(reportOf(home.import(parted.path())),
                 (MergeReport{.added = 1, .noLongerCounted = 1}));
        longer.fill({withCommands(begun, "DUU")});
        QCOMPARE(reportOf(home.import(longer.path())), (MergeReport{.updated = 1}));
        QCOMPARE(home.games().size(), 2);
        QVERIFY(home.games().contains("UDUU") && home.games().contains("UUQ"));
    }

    void aWindowGoesOnInItsOwnBranch()
    {
        const Match begun = withCommands(testMaker().daily(), "U");
        const ScratchStore home, other;
        Archive archive(home.path());
        saveNow(archive, withCommands(begun, "U"));
        other.fill({withCommands(begun, "D")});
        home.import(other.path());
        saveNow(archive, withCommands(begun, "UR"));
        QCOMPARE(home.games().size(), 2);
        QCOMPARE(lettersOf(lastPlayedIn(archive).value().game.commands()), "UUR");
    }

    void theGameFinishedFirstCountsAndTheRecordsAreRebuilt()
    {
        Match earlier = shortMatch("URUQ");
        earlier.startedAt = earlier.playedAt = testTime().addDays(-1);
        const ScratchStore home, other;
        home.fill({shortMatch("DUU")});
        other.fill({earlier});
        other.sql("UPDATE results SET won = 1, slips = 0");
        const MergeReport report = reportOf(home.import(other.path()));
        QVERIFY(report.importText().endsWith("1 games are now practice."));
        QCOMPARE(home.games(), (QStringList{"URUQ", "DUU"}));
        QCOMPARE(home.history().first().match->counting(), Counting::Practice);
        const Statistics records = statisticsIn(Archive(home.path()));
        QCOMPARE(records.total().games, 1);
        QCOMPARE(records.total().perfectGames, 0);
    }

    void aStrayMoveFromElsewhereLeavesTheWinAndTheStreak()
    {
        Match stray = withCommands(testMaker().daily(), "U");
        stray.startedAt = stray.playedAt = testTime().addSecs(-3600);
        const ScratchStore home, other;
        home.fill({wonAfter(testMaker().daily(), 0)});
        other.fill({stray});
        QCOMPARE(reportOf(home.import(other.path())), (MergeReport{.added = 1}));
        QCOMPARE(reportOf(other.import(home.path())),
                 (MergeReport{.added = 1, .present = 1, .noLongerCounted = 1}));
        for (const ScratchStore *store : {&home, &other})
            QCOMPARE(achievementsIn(Archive(store->path()), testTime()).streak().current, 1);
    }

    void whatRelease11MarkedAsPracticeStaysSo()
    {
        const ScratchStore home, other;
        other.fill({shortMatch("DUU")});
        home.import(other.path());
        other.sql("UPDATE games SET replay = 1");
        home.import(other.path());
        QCOMPARE(home.history().first().match->counting(), Counting::Practice);
        QCOMPARE(statisticsIn(Archive(home.path())).total().games, 0);
    }

    void threeComputersAgreeInWhateverOrderTheyMerge()
    {
        QRandomGenerator random(21);
        int outranked = 0;
        for (int sample = 0; sample < 15; ++sample) {
            QDateTime clock = testTime();
            const std::array<ScratchStore, 3> computers;
            for (int day = 0; day < 8; ++day) {
                const int here = random.bounded(3);
                QList<Match> matches;
                for (const HistoryEntry &entry : computers.at(here).history())
                    matches << *entry.match;
                computers.at(here).fill(afterAnEvening(matches, random, clock));
                computers.at((here + random.bounded(1, 3)) % 3).import(computers.at(here).path());
            }
            std::array order = {0, 1, 2};
            std::shuffle(order.begin(), order.end(), random);
            for (int step = 0; step < 4; ++step)
                computers.at(order.at((step + 1) % 3))
                    .import(computers.at(order.at(step % 3)).path());
            QCOMPARE(recordsOf(computers[1]), recordsOf(computers[0]));
            QCOMPARE(recordsOf(computers[2]), recordsOf(computers[0]));
            const QString played = "SELECT count(DISTINCT code) FROM games WHERE commands <> ''";
            QCOMPARE(computers[0].sql("SELECT count(*) FROM games WHERE commands <> '' AND NOT "
                                      "replay AND number NOT IN outranked"),
                     computers[0].sql(played));
            outranked += computers[0].sql("SELECT count(*) FROM outranked").toInt();
        }
        QCOMPARE_GT(outranked, 20);
    }

    void aRowWithTheIdOfABranchHarmsNothing()
    {
        const Match begun = withCommands(testMaker().daily(), "U");
        const ScratchStore parted, trial, home, crafted;
        parted.fill({withCommands(begun, "U")});
        trial.fill({withCommands(begun, "D")});
        trial.import(parted.path());
        Match namesake = shortMatch("DUU");
        namesake.id = QUuid(trial.sql("SELECT id FROM games WHERE origin NOT NULL").toString());
        crafted.fill({namesake, withCommands(begun, "U")});
        home.fill({withCommands(begun, "D")});
        QCOMPARE(reportOf(home.import(crafted.path())).added, 2);
        QCOMPARE(reportOf(home.import(crafted.path())).present, 2);
        QCOMPARE(home.games().size(), 3);
        QCOMPARE(home.files(), QStringList{"games.sqlite3"});
    }

    void anImportDoesNotBringBackAPartysResult()
    {
        const ScratchStore home, other;
        other.fill(manyWins(1));
        Archive archive(home.path());
        saveNow(archive, wonAfter(testMaker("U").relay(3, Party({"a", "b"})), 0));
        archive.leave();
        archive.importFrom(other.path());
        QCOMPARE(refusalOf(archive.takeGameToResume()), Errors::NoGame);
    }

    void anIllegalRowIsSkippedAndALegalCopyMendsOne()
    {
        const ScratchStore home, other;
        other.fill(manyWins(3));
        home.import(other.path());
        home.sql("UPDATE games SET commands = commands || '?' WHERE number = 1");
        other.sql("UPDATE games SET commands = 'Q' WHERE number = 2");
        QCOMPARE(reportOf(home.import(other.path())),
                 (MergeReport{.updated = 1, .present = 1, .skipped = 1}));
        QVERIFY(!home.games().contains("?"));
    }
};

REGISTER_TEST(TestMerge)
#include "tst_merge.moc"
