#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>

using Kind = StoreProblem::Kind;

namespace {

QByteArray foreignFile()
{
    const ScratchStore store;
    store.sql("CREATE TABLE notes (text)");
    store.sql("PRAGMA user_version = 9");
    return contentsOf(store.path());
}

QStringList logged;

} // namespace

class TestArchiveFaults : public QObject
{
    Q_OBJECT

    const MatchMaker maker = testMaker();
    const Match daily = withCommands(maker.daily(), "UURU");

    QByteArray soundFile(const QString &meddling = "SELECT 1") const
    {
        const ScratchStore store;
        saveNow(Archive(store.path()), withCommands(maker.daily(), "DQ"));
        store.sql(meddling);
        return contentsOf(store.path());
    }

private slots:

    void aDamagedFileIsSetAsideUnchanged_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<int>("rescued");
        const QByteArray sound = soundFile();
        QTest::newRow("one byte") << QByteArray("x") << 0;
        QTest::newRow("not a database") << QByteArray("my notes\n").repeated(900) << 0;
        QTest::newRow("cut short") << sound.first(6000) << 0;
        QTest::newRow("bad pages")
            << sound.first(4096) + QByteArray(sound.size() - 4096, '\x55') << 0;
        QTest::newRow("another program's") << soundFile("PRAGMA user_version = 0") << 1;
        QTest::newRow("a column missing")
            << soundFile("ALTER TABLE games RENAME series TO other") << 1;
        QTest::newRow("a table missing") << soundFile("DROP TABLE last_played") << 1;
        QTest::newRow("a layout that SQLite will not write")
            << QByteArray(sound).replace(18, 1, "\3") << 1;
        QTest::newRow("another program's, of version 9") << foreignFile() << 0;
    }

    void aDamagedFileIsSetAsideUnchanged()
    {
        QFETCH(QByteArray, contents);
        const ScratchStore store;
        const QString earlier = store.folder.filePath("games.damaged-1.sqlite3");
        QVERIFY(overwrite(earlier, "set aside before") && overwriteLongAgo(store.path(), contents));
        Archive archive(store.path());
        saveNow(archive, daily);
        QCOMPARE(problemOf(archive), Kind::SetAside);
        QCOMPARE(contentsOf(archive.problem()->path), contents);
        QCOMPARE(contentsOf(earlier), "set aside before");
        QFETCH(int, rescued);
        QCOMPARE(archive.problem()->rescued.value().games(), rescued);
        QCOMPARE(store.history().size(), 1 + rescued);
    }

    void oneBadRowHidesNoOthers_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change :
             {"commands = 'RRR'", "commands = 'U?'", "bridge = 'U'", "id = 'x'",
              "code = '3000-00V0'", "players = '{'", "day = 'soon'"})
            QTest::newRow(change) << change;
    }

    void oneBadRowHidesNoOthers()
    {
        QFETCH(QString, change);
        const ScratchStore store;
        for (int count = 0; count < 3; ++count)
            saveNow(Archive(store.path()), withCommands(maker.daily(), "DQ"));
        store.sql("UPDATE games SET " + change + " WHERE number = 2");
        store.sql("INSERT INTO totals VALUES ('x', 12, -1, 1, 'many', -1, 'x', NULL)");
        const QList<HistoryEntry> history = store.history();
        QCOMPARE(history.size(), 3);
        QVERIFY(history[0].match && !history[1].match && history[2].match);
        QCOMPARE(statisticsIn(Archive(store.path())).byLength.first().games, 1);
    }

    void aBusyFileIsNotADamagedOne()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), soundFile()));
        Archive archive(store.path());
        {
            Connection other(store.path());
            other.run("BEGIN EXCLUSIVE");
            saveNow(archive, daily);
            QCOMPARE(problemOf(archive), Kind::NotSaving);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!archive.problem(), 30'000); // With no further move.
        QCOMPARE(store.history().size(), 2);
    }

    void aNewerFileIsLeftUntouched()
    {
        const ScratchStore store;
        const QByteArray newer = soundFile("PRAGMA user_version = 7");
        QVERIFY(overwrite(store.path(), newer));
        {
            Archive archive(store.path());
            QVERIFY(!lastPlayedIn(archive));
            saveNow(archive, daily);
            QVERIFY(!archive.erase());
            QCOMPARE(problemOf(archive), Kind::NewerVersion);
        }
        QCOMPARE(contentsOf(store.path()), newer);
    }

    void aNewerFilesLogIsNotFoldedIntoIt()
    {
        const ScratchStore running;
        const ScratchStore killed;
        QVERIFY(overwrite(running.path(), soundFile()));
        Connection newer(running.path());
        newer.run("PRAGMA journal_mode = WAL");
        newer.run("PRAGMA user_version = 7");
        QVERIFY(QFile::copy(running.path(), killed.path()));
        QVERIFY(QFile::copy(running.path() + "-wal", killed.path() + "-wal"));
        saveNow(Archive(killed.path()), daily);
        QCOMPARE(contentsOf(killed.path()), contentsOf(running.path()));
    }

    void aFileUpgradedInMidGameIsLeftAlone()
    {
        const ScratchStore store;
        Archive archive(store.path());
        saveNow(archive, daily);
        store.sql("PRAGMA user_version = 7");
        saveNow(archive, withCommands(daily, "D"));
        QCOMPARE(problemOf(archive), Kind::NewerVersion);
        QCOMPARE(store.sql("SELECT commands FROM games"), "UURU");
    }

    void aFailedReadIsTriedAgainAndItsNoticeGoes()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), soundFile()));
        Archive archive(store.path());
        QSignalSpy changes(&archive, &Archive::changed);
        {
            const ForeignLock lock(store.path());
            QVERIFY(!lastPlayedIn(archive));
            QCOMPARE(problemOf(archive), Kind::NotSaving);
        }
        QVERIFY(changes.wait(30'000));
        QCOMPARE(problemOf(archive), std::nullopt);
    }

    void gamesSpilledDuringALockAreMergedAtTheNextStart()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), soundFile()));
        {
            const ForeignLock lock(store.path());
            Archive archive(store.path());
            saveNow(archive, shortMatch("DUU"));
            archive.spill();
        }
        store.open();
        QVERIFY(store.games().contains("DUU"));
        QCOMPARE(store.files(), QStringList{"games.sqlite3"});
    }

    void theLogHasSqlitesReasonAndNoName()
    {
        const ScratchStore store;
        Match party = withCommands(maker.relay(5, Party({"민준", "서연"})), "U");
        store.fill({party});
        store.sql("UPDATE games SET commands = 'RRR'");
        QLoggingCategory::setFilterRules("bridge.store=true");
        const auto previous = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext &, const QString &line) { logged << line; });
        store.history();
        const ForeignLock lock(store.path());
        saveNow(Archive(store.path()), party);
        qInstallMessageHandler(previous);
        QLoggingCategory::setFilterRules({});
        QVERIFY(logged.first().startsWith("row 1"));
        QVERIFY(logged.last().startsWith("SQLite code 5: database is locked"));
        QCOMPARE(logged.filter(QRegularExpression("민준|서연")), QStringList());
    }

    void aFileMovedAwayInMidGameIsMadeAgain()
    {
        const ScratchStore store;
        Archive archive(store.path());
        saveNow(archive, daily);
        QVERIFY(QFile::rename(store.path(), store.folder.filePath("elsewhere")));
        saveNow(archive, withCommands(daily, "D"));
        QCOMPARE(store.sql("SELECT commands FROM games"), "UURUD");
    }
};

REGISTER_TEST(TestArchiveFaults)
#include "tst_archivefaults.moc"
