#include "model/store/tables/merge.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QProcess>

namespace {

/// In a process of its own, since an import caps the memory that SQLite may use.
const bool inflaterRegistered = Registry::add("inflater", [](const QStringList &arguments) {
    Connection file(arguments.value(1));
    file.run("UPDATE games SET commands = replace(hex(zeroblob(?)), '00', 'UR') WHERE number = 2",
             {arguments.value(2).toInt() / 2});
    return 0;
});

} // namespace

class TestTransfer : public QObject
{
    Q_OBJECT

private slots:
    void manyFirstPlaysOfOneBridgeAreCountedOnce()
    {
        const ScratchStore source;
        const ScratchStore target;
        GameFile{source.path()}.write([](Connection &connection) {
            const MatchMaker maker = testMaker();
            for (int falls = 0; falls < 30; ++falls)
                Merge::enterUncounted(connection, wonAfter(maker.fromCode({12, 1}), falls));
        });
        QCOMPARE(std::get<MergeReport>(target.import(source.path())).added, 30);
        QCOMPARE(target.sql("SELECT sum(games) FROM totals"), 1);
        QCOMPARE(target.sql("SELECT count(*) FROM outranked"), 29);
    }
    void anExportStandsAloneAndNeverReplacesAFile()
    {
        const ScratchStore store, target;
        store.fill(manyWins(30));
        QCOMPARE(std::get<MergeReport>(Transfer::exportGames({store.path(), target.path()})).added,
                 30);
        QCOMPARE(target.files(), QStringList{"games.sqlite3"});
        QCOMPARE(target.games(), store.games());
        QCOMPARE(statisticsIn(Archive(target.path())).byWeek,
                 statisticsIn(Archive(store.path())).byWeek);
        QCOMPARE(std::get<Error>(Transfer::exportGames({store.path(), target.path()})),
                 Errors::FileExists);
        QCOMPARE(std::get<Error>(Transfer::exportGames(
                     {store.path(), store.path(), Transfer::IfExists::Replace})),
                 Errors::FileInUse);
        QCOMPARE(std::get<Error>(Transfer::exportGames({store.path(), target.path() + "/x"})),
                 Errors::NotExported);
    }

    void aFormatOneFileIsImportedUnchangedWithWhatItsLogHolds()
    {
        const ScratchStore store, old;
        QVERIFY(overwrite(old.path(), fixture("games-v1.sqlite3")));
        QCOMPARE(std::get<MergeReport>(store.import(old.path())).added, 5);
        QCOMPARE(old.files(), QStringList{"games.sqlite3"});
        Connection running(old.path());
        running.run("UPDATE games SET commands = 'UDRUUD' WHERE number = 5");
        QCOMPARE(std::get<MergeReport>(store.import(old.path())).updated, 1);
        QCOMPARE(contentsOf(old.path()), fixture("games-v1.sqlite3"));
    }

    void aBadFileIsRefusedAndNothingChanges()
    {
        const ScratchStore store, bad;
        const auto refusal = [&] { return std::get<Error>(store.import(bad.path())); };
        QCOMPARE(refusal(), Errors::FileUnreadable);
        QCOMPARE(std::get<Error>(store.import(bad.folder.path())), Errors::FileUnreadable);
        QVERIFY(overwrite(bad.path(), "my notes"));
        QCOMPARE(refusal(), Errors::FileWithoutRecords);
        QVERIFY(QFile::resize(bad.path(), Transfer::largestImport + 1));
        QCOMPARE(refusal(), Errors::FileTooLarge);
        QVERIFY(overwrite(bad.path(), {}));
        QCOMPARE(refusal(), Errors::FileWithoutRecords);
        bad.sql("CREATE TABLE games (title)");
        QCOMPARE(refusal(), Errors::FileWithoutRecords);
        QVERIFY(QFile::remove(bad.path()));
        bad.fill({});
        QCOMPARE(refusal(), Errors::FileWithoutRecords);
        bad.fill(manyWins(1));
        bad.sql("PRAGMA user_version = 7");
        QCOMPARE(refusal(), Errors::FileFromNewerVersion);
        QCOMPARE(store.files(), QStringList());
    }

    void noViewOrGeneratedColumnOfTheFileRuns()
    {
        const ScratchStore store, view, generated;
        view.sql("CREATE VIEW games (id, bridge, code, day, players, started_at, played_at, "
                 "commands, replay) AS "
                 "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i, i, "
                 "i, i, i, i, i, i FROM n");
        QCOMPARE(std::get<Error>(store.import(view.path())), Errors::FileWithoutRecords);
        QVERIFY(overwrite(generated.path(), fixture("games-v1.sqlite3")));
        generated.sql("ALTER TABLE games ADD rival AS ('[1,1,0,0]')");
        generated.sql(
            "CREATE TRIGGER t BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'ran'); END");
        QCOMPARE(std::get<MergeReport>(store.import(generated.path())).added, 5);
        QCOMPARE(store.sql("SELECT count(rival) FROM games"), 0);
    }

    void cancellingAtAnyPointChangesNothing()
    {
        const ScratchStore store, other, target;
        store.fill({shortMatch("D")});
        other.fill(manyWins(50));
        const QByteArray before = contentsOf(store.path());
        for (const double point : {0.0, 0.5, 0.9}) {
            const auto goOn = [point](double done) { return done < point; };
            QCOMPARE(std::get<Error>(Archive(store.path()).importFrom(other.path(), goOn)),
                     Errors::Cancelled);
            QCOMPARE(std::get<Error>(Transfer::exportGames({other.path(), target.path()}, goOn)),
                     Errors::Cancelled);
        }
        QCOMPARE(contentsOf(store.path()), before);
        QCOMPARE(target.files(), QStringList());
    }

    void aDamagedStoreIsStillExportedAndImportedInto()
    {
        const ScratchStore store, other, target;
        store.fill(manyWins(20));
        other.fill({shortMatch("DUU")});
        QVERIFY(
            overwrite(store.path(), contentsOf(store.path()).replace(0, 100, QByteArray(100, 0))));
        const auto report =
            std::get<MergeReport>(Transfer::exportGames({store.path(), target.path()}));
        QCOMPARE(report, (MergeReport{.added = 20, .sourceDamaged = true}));
        store.import(other.path());
        QCOMPARE(store.games().size(), 21);
    }

    void aGameBeyondTheGreatestSizeIsSkipped_data()
    {
        QTest::addColumn<int>("commands");
        QTest::addColumn<int>("skipped");
        QTest::newRow("just under") << 999'000 << 0;
        QTest::newRow("just over") << 1'000'002 << 1;
        QTest::newRow("more than SQLite may load") << 40'000'000 << 1;
    }

    void aGameBeyondTheGreatestSizeIsSkipped()
    {
        QFETCH(int, commands);
        QFETCH(int, skipped);
        const ScratchStore store, other;
        other.fill({shortMatch("D"), shortMatch("U"), shortMatch("DU")});
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                   {"inflater", other.path(), QString::number(commands)}),
                 0);
        QCOMPARE(std::get<MergeReport>(store.import(other.path())),
                 (MergeReport{.added = 3 - skipped, .skipped = skipped}));
    }

    void aViewBehindADecoyRowIsRefused()
    {
        const ScratchStore store, crafted;
        {
            Connection file(crafted.path());
            file.run("CREATE TABLE decoy (a)");
            file.run("CREATE VIEW games (id, bridge, code, day, players, started_at, played_at, "
                     "commands, replay) AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 "
                     "FROM n) SELECT i, i, i, i, i, i, i, i, i FROM n WHERE i < 0");
            file.run("PRAGMA writable_schema = ON");
            file.run("UPDATE sqlite_master SET name = CAST(name AS BLOB) WHERE type = 'view'");
            file.run("INSERT INTO sqlite_master VALUES ('table', 'games', 'games', 2, 'CREATE "
                     "TABLE IF NOT EXISTS games (a)')");
        }
        QCOMPARE(refusalOf(store.import(crafted.path())), Errors::FileWithoutRecords);
    }

    void anExportInProgressHasNoFileThatAKillWouldLeave()
    {
        SKIP_ON_WINDOWS("an open file keeps its name");
        const ScratchStore store, target;
        store.fill(manyWins(5));
        qsizetype bytesInSight = 0;
        const auto look = [&](double /*done*/) {
            for (const QString &name : target.files())
                bytesInSight += 1 + QFileInfo(target.folder.filePath(name)).size();
            return true;
        };
        QVERIFY(!refusalOf(Transfer::exportGames({store.path(), target.path()}, look)));
        QCOMPARE(bytesInSight, 0);
    }

    void anExportGetsThePermissionsOfAnyNewFileInItsFolder()
    {
        const ScratchStore store, target;
        store.fill(manyWins(1));
        Transfer::exportGames({store.path(), target.path()});
        QVERIFY(overwrite(target.folder.filePath("plain"), "x"));
        QCOMPARE(QFile::permissions(target.path()),
                 QFile::permissions(target.folder.filePath("plain")));
    }

    void anImportLeavesTheProgramsOwnUseOfSqliteAlone()
    {
        const ScratchStore store, other;
        other.fill(manyWins(2));
        QVERIFY(!refusalOf(store.import(other.path())));
        QCOMPARE(store.sql("PRAGMA hard_heap_limit"), 0);
    }
};

REGISTER_TEST(TestTransfer)
#include "tst_transfer.moc"
