#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

class TestTransfer : public QObject
{
    Q_OBJECT

private slots:
    void anExportStandsAloneAndNeverReplacesAFile()
    {
        const ScratchStore store, target;
        store.fill(manyWins(30));
        QCOMPARE(std::get<MergeReport>(Transfer::exportGames({store.path(), target.path()})).added,
                 30);
        QCOMPARE(target.files(), QStringList{"games.sqlite3"});
        QCOMPARE(target.games(), store.games());
        QCOMPARE(Archive(target.path()).records()->recentSlips,
                 Archive(store.path()).records()->recentSlips);
        QCOMPARE(std::get<Error>(Transfer::exportGames({store.path(), target.path()})),
                 Error::FileExists);
        QCOMPARE(std::get<Error>(Transfer::exportGames(
                     {store.path(), store.path(), Transfer::IfExists::Replace})),
                 Error::FileInUse);
        QCOMPARE(std::get<Error>(Transfer::exportGames({store.path(), target.path() + "/x"})),
                 Error::NotExported);
    }

    void aFormatOneFileIsImportedUnchangedWithWhatItsLogHolds()
    {
        const ScratchStore store, old;
        QVERIFY(overwrite(old.path(), fixture("games-v1.sqlite3")));
        QCOMPARE(std::get<MergeReport>(store.import(old.path())).added, 5);
        QCOMPARE(old.files(), QStringList{"games.sqlite3"});
        Connection running(old.path(), Connection::Access::ReadWrite);
        running.run("UPDATE games SET commands = 'UDRUUD' WHERE number = 5");
        QCOMPARE(std::get<MergeReport>(store.import(old.path())).updated, 1);
        QCOMPARE(contentsOf(old.path()), fixture("games-v1.sqlite3"));
    }

    void aBadFileIsRefusedAndNothingChanges()
    {
        const ScratchStore store, bad;
        const auto refusal = [&] { return std::get<Error>(store.import(bad.path())); };
        QCOMPARE(refusal(), Error::FileUnreadable);
        QCOMPARE(std::get<Error>(store.import(bad.folder.path())), Error::FileUnreadable);
        QVERIFY(overwrite(bad.path(), "my notes"));
        QCOMPARE(refusal(), Error::FileWithoutRecords);
        QVERIFY(QFile::resize(bad.path(), Transfer::largestImport + 1));
        QCOMPARE(refusal(), Error::FileTooLarge);
        QVERIFY(overwrite(bad.path(), {}));
        QCOMPARE(refusal(), Error::FileWithoutRecords);
        bad.sql("CREATE TABLE games (title)");
        QCOMPARE(refusal(), Error::FileWithoutRecords);
        QVERIFY(QFile::remove(bad.path()));
        bad.fill({});
        QCOMPARE(refusal(), Error::FileWithoutRecords);
        bad.fill(manyWins(1));
        bad.sql("PRAGMA user_version = 3");
        QCOMPARE(refusal(), Error::FileFromNewerVersion);
        QCOMPARE(store.files(), QStringList());
    }

    void noViewOrGeneratedColumnOfTheFileRuns()
    {
        const ScratchStore store, view, generated;
        view.sql("CREATE VIEW games (id, bridge, code, day, players, started_at, played_at, "
                 "commands, replay) AS "
                 "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i, i, "
                 "i, i, i, i, i, i FROM n");
        QCOMPARE(std::get<Error>(store.import(view.path())), Error::FileWithoutRecords);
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
        for (const double point : {0.0, 0.5, 0.95}) {
            const auto goOn = [point](double done) { return done < point; };
            QCOMPARE(std::get<Error>(Transfer::importGames(store.path(), other.path(), goOn)),
                     Error::Cancelled);
            QCOMPARE(std::get<Error>(Transfer::exportGames({other.path(), target.path()}, goOn)),
                     Error::Cancelled);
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
};

REGISTER_TEST(TestTransfer)
#include "tst_transfer.moc"
