#include "tests/support/readonly.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>

namespace {

/// Until it is destroyed, no file can grow, as on a full disk.
auto fullDisk()
{
    rlimit before = {};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit none = {0, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

} // namespace

class TestUnwritable : public QObject
{
    Q_OBJECT

    const MatchMaker maker = testMaker();
    const Match daily = maker.daily();

private slots:
    void aReadOnlyFolderIsReportedOnceAndCaughtUpWith()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const QSignalSpy reports(&archive, &Archive::problemChanged);
        {
            const auto guard = readOnly(store.folder.path());
            saveNow(archive, daily);
            saveNow(archive, withCommands(daily, "U"));
            saveNow(archive, shortMatch("D"));
        }
        QCOMPARE(reports.size(), 1);
        QCOMPARE(problemOf(archive), StoreProblem::Kind::NotSaving);
        QCOMPARE(lettersOf(valueOr(archive.readFirstPlay(*daily.code)).value().game.commands()),
                 "U");
        archive.flush();
        QCOMPARE(problemOf(archive), std::nullopt);
        QCOMPARE(store.history().size(), 2);
    }

    void recordsInAReadOnlyFolderCanStillBeRead()
    {
        const ScratchStore store;
        store.fill({withCommands(maker.daily(), "DQ")});
        Archive archive(store.path());
        {
            const auto guard = readOnly(store.folder.path());
            QCOMPARE(statisticsIn(archive).byLength.size(), 1);
        }
        saveNow(archive, shortMatch("D"));
        QCOMPARE(problemOf(archive), std::nullopt);
        QCOMPARE(store.history().size(), 2);
    }

    void formatOneOpensInAReadOnlyFolderAndResumesWithTheNotice()
    {
        const ScratchStore store;
        const QByteArray formatOne =
            fixture("games-v1.sqlite3"); // Read with the user's own rights.
        QVERIFY(overwrite(store.path(), formatOne));
        Archive archive(store.path());
        const auto guard = readOnly(store.folder.path());
        QCOMPARE(historyIn(archive).size(), 5);
        QCOMPARE(achievementsIn(archive).longestMedal(), 3);
        const Match resumed = std::get<Match>(archive.take(lastPlayedIn(archive).value().id));
        saveNow(archive, resumed);
        QCOMPARE(lettersOf(resumed.game.commands()), "UDRUU");
        QCOMPARE(problemOf(archive), StoreProblem::Kind::NotSaving);
        QCOMPARE(contentsOf(store.path()), formatOne);
    }

    void aFullDiskLosesNothing()
    {
        const ScratchStore store;
        Archive archive(store.path());
        saveNow(archive, withCommands(daily, "U"));
        {
            const auto guard = fullDisk();
            saveNow(archive, withCommands(daily, "UD"));
        }
        QCOMPARE(problemOf(archive), StoreProblem::Kind::NotSaving);
        saveNow(archive, withCommands(daily, "UDU"));
        QCOMPARE(problemOf(archive), std::nullopt);
        QCOMPARE(store.sql("SELECT commands FROM games"), "UDU");
    }

    void formatTwoOpensInAReadOnlyFolder()
    {
        const ScratchStore store;
        const QByteArray formatTwo = fixture("games-v2.sqlite3");
        QVERIFY(overwrite(store.path(), formatTwo));
        Archive archive(store.path());
        const auto guard = readOnly(store.folder.path());
        QCOMPARE(historyIn(archive).size(), 6);
        QCOMPARE(achievementsIn(archive).longestMedal(), 3);
        saveNow(archive, historyIn(archive).last().match.value());
        QVERIFY(archive.flushPatiently());
        QCOMPARE(contentsOf(store.path()), formatTwo);
    }
};

REGISTER_TEST(TestUnwritable)
#include "tst_unwritable.moc"
