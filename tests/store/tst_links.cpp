#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

/// Saved games that are reached through a symbolic link, as with a sync tool's folder.
class TestLinks : public QObject
{
    Q_OBJECT

private slots:
    void aKilledImportsJournalIsNotAppliedToANewTarget()
    {
        const ScratchStore running, target, link;
        for (const Match &match : manyWins(3))
            running.fill({match});
        target.fill(manyWins(60));
        Connection writer(running.path());
        for (const char *statement :
             {"PRAGMA cache_size = 1", "BEGIN", "UPDATE games SET commands = hex(zeroblob(50000))"})
            writer.run(statement);
        QVERIFY(QFile::copy(running.path() + "-journal", target.path() + "-journal"));
        QVERIFY(QFile::link(target.path(), link.path()));
        link.open();
        QCOMPARE(target.games().size(), 60);
    }

    void anImportReadsTheLogBesideTheTarget()
    {
        const ScratchStore store, old, link;
        QVERIFY(overwrite(old.path(), fixture("games-v1.sqlite3"))
                && QFile::link(old.path(), link.path()));
        Connection running(old.path());
        running.run("UPDATE games SET commands = 'UDRUUD' WHERE number = 5");
        store.import(link.path());
        QVERIFY(store.games().contains("UDRUUD"));
    }

    void aRescueKeepsTheLink()
    {
        const ScratchStore target, link;
        target.fill(manyWins(9));
        target.sql("DROP TABLE results");
        QVERIFY(QFile::link(target.path(), link.path()));
        link.open();
        QVERIFY(QFileInfo(link.path()).isSymbolicLink());
        QCOMPARE(target.games().size(), 9);
    }
};

REGISTER_TEST(TestLinks)
#include "tst_links.moc"
