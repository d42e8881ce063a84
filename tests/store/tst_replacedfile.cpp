#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>
#include <QThread>

namespace {

/// Writes over a file and leaves its size and times as they are, like a copy that falls within one
/// tick of the file system's clock. Only the first write to a mapped page moves the times.
class UntimedWriter
{
public:
    explicit UntimedWriter(const QString &path)
        : m_file(path)
    {
        if (m_file.open(QIODevice::ReadWrite))
            m_bytes = m_file.map(0, m_file.size());
        write(contentsOf(path));
    }

    bool write(const QByteArray &contents)
    {
        if (!m_bytes || contents.size() != m_file.size())
            return false;
        std::copy(contents.begin(), contents.end(), m_bytes);
        return true;
    }

private:
    QFile m_file;
    uchar *m_bytes = nullptr;
};

} // namespace

class TestReplacedFile : public QObject
{
    Q_OBJECT

private slots:
    void aBackupCopiedOverTheOpenFileGetsTheGameInHand_data()
    {
        QTest::addColumn<QString>("then");
        for (const char *then : {"a move", "closing", "leaving", "another game", "nothing"})
            QTest::newRow(then) << then;
    }

    void aBackupCopiedOverTheOpenFileGetsTheGameInHand()
    {
        QFETCH(QString, then);
        const ScratchStore store, backup;
        backup.fill(manyWins(40));
        Archive archive(store.path());
        const Match match = shortMatch("DU");
        saveNow(archive, match);
        QCoreApplication::processEvents();
        QVERIFY(overwrite(store.path(), contentsOf(backup.path())));
        if (then == "a move")
            saveNow(archive, withCommands(match, "U"));
        else if (then == "closing")
            QVERIFY(archive.flushPatiently());
        else if (then == "leaving")
            archive.leave();
        else if (then == "another game")
            saveNow(archive, testMaker().daily());
        else
            QVERIFY(QSignalSpy(&archive, &Archive::changed).wait(30'000));
        QCOMPARE(store.games().first(40), backup.games());
        QVERIFY(store.games().value(40).startsWith("DU"));
    }

    void aBackupOfTheSameSizeAndTimeGetsTheGameInHandToo()
    {
        const ScratchStore store, backup;
        backup.fill(manyWins(2));
        Archive archive(store.path());
        saveNow(archive, shortMatch("DU"));
        UntimedWriter writer(store.path());
        QTRY_VERIFY_WITH_TIMEOUT(!archive.file().hasChanged(), 30'000);
        QVERIFY(writer.write(contentsOf(backup.path())));
        archive.leave();
        QCOMPARE(store.games(), backup.games() + QStringList{"DU"});
    }

    void aMoveMadeElsewhereAfterReadingIsInTheGameThatIsTaken()
    {
        const ScratchStore store;
        const Match match = shortMatch("D");
        store.fill({match});
        Archive archive(store.path());
        const Match seen = lastPlayedIn(archive).value();
        saveNow(Archive(store.path()), withCommands(match, "U"));
        QCOMPARE(lettersOf(std::get<Match>(archive.take(seen.id)).game.commands()), "DU");
    }

    void everyWindowNoticesThatTheFileWasDeleted()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        saveNow(one, shortMatch("DUU"));
        saveNow(other, withCommands(testMaker().daily(), "U"));
        QCoreApplication::processEvents();
        QVERIFY(QFile::remove(store.path()));
        QTRY_COMPARE_WITH_TIMEOUT(store.games().size(), 2, 30'000);
    }

    void whatOneWindowErasesAnotherDoesNotBringBack()
    {
        const ScratchStore store;
        Archive one(store.path());
        saveNow(one, shortMatch("DUU"));
        QVERIFY(Archive(store.path()).erase());
        QVERIFY(QSignalSpy(&one, &Archive::changed).wait(30'000));
        QCOMPARE(store.games(), QStringList());
    }

    void aLogLeftByAKillIsAppliedToItsOwnFileOnly_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("rollback journal") << "DELETE"
                                          << "-journal";
        QTest::newRow("write-ahead log") << "WAL"
                                         << "-wal";
    }

    void aLogLeftByAKillIsAppliedToItsOwnFileOnly()
    {
        QFETCH(QString, mode);
        QFETCH(QString, suffix);
        const ScratchStore running, killed, restored;
        for (const Match &match : manyWins(5))
            running.fill({match});
        restored.fill(manyWins(60));
        const QStringList backedUp = restored.games();
        Connection writer(running.path());
        for (const QString &statement :
             QStringList{"PRAGMA journal_mode = " + mode, "PRAGMA cache_size = 1",
                         "UPDATE games SET day = NULL, played_at = 1", "BEGIN",
                         "UPDATE games SET commands = hex(zeroblob(50000))"})
            writer.run(statement);
        QVERIFY(QFile::copy(running.path(), killed.path()));
        for (const ScratchStore *store : {&killed, &restored})
            QVERIFY(QFile::copy(running.path() + suffix, store->path() + suffix));
        restored.open();
        killed.open();
        QCOMPARE(restored.games(), backedUp);
        QCOMPARE(killed.games(), backedUp.first(5));
        QCOMPARE(killed.files(), QStringList{"games.sqlite3"});
    }

    void aJournalWithoutTheFirstPageDoesNotCutABackup()
    {
        const ScratchStore running, restored;
        running.fill(manyWins(41));
        restored.fill(manyWins(300));
        Connection writer(running.path());
        // As release 1.1 made a move.
        for (const char *statement :
             {"PRAGMA synchronous = OFF", "BEGIN",
              "UPDATE games SET played_at = played_at + 1 WHERE number = 41"})
            writer.run(statement);
        QVERIFY(QFile::copy(running.path() + "-journal", restored.path() + "-journal"));
        restored.open();
        QCOMPARE(restored.games().size(), 300);
    }

    void aFileRenamedOverTheStoreDuringAnImportIsAnError()
    {
        SKIP_ON_WINDOWS("an open file cannot be replaced");
        const ScratchStore store, other, replacement;
        store.fill({shortMatch("D")});
        replacement.fill({shortMatch("U")});
        other.fill(manyWins(20));
        const auto replace = [&](double done) {
            return done < 0.5 || !QFile::exists(replacement.path())
                   || (QFile::remove(store.path())
                       && QFile::rename(replacement.path(), store.path()));
        };
        QCOMPARE(refusalOf(Archive(store.path()).importFrom(other.path(), replace)),
                 Errors::NotImported);
        QCOMPARE(store.games(), QStringList{"U"});
    }

    void aCopyThatPausesIsNotTakenForDamage()
    {
        const ScratchStore store, backup;
        backup.fill(manyWins(300));
        const QByteArray bytes = contentsOf(backup.path());
        Archive archive(store.path());
        saveNow(archive, shortMatch("DU"));
        QFile copy(store.path());
        QVERIFY(copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        copy.write(bytes.first(bytes.size() / 2));
        const std::unique_ptr<QThread> copier(QThread::create([&] {
            QThread::msleep(1000);
            copy.write(bytes.sliced(bytes.size() / 2));
        }));
        copier->start();
        archive.readRecords({});
        copier->wait();
        QTRY_COMPARE_WITH_TIMEOUT(store.games().size(), 301, 30'000);
        QCOMPARE(store.files().filter("damaged"), QStringList());
    }

    void anErasureLongAgoDoesNotCostALaterGame()
    {
        const ScratchStore store;
        store.fill(manyWins(2));
        Archive archive(store.path());
        QVERIFY(archive.erase());
        const QByteArray backup = contentsOf(store.path());
        Match earlierByTheClock = shortMatch("DUU");
        earlierByTheClock.startedAt = earlierByTheClock.playedAt = testTime().addYears(-20);
        saveNow(archive, earlierByTheClock);
        QVERIFY(overwrite(store.path(), backup));
        archive.leave();
        QCOMPARE(store.games(), QStringList{"DUU"});
    }
};

REGISTER_TEST(TestReplacedFile)
#include "tst_replacedfile.moc"
