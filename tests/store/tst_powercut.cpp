#include "tests/support/disktap.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QProcess>
#include <QRandomGenerator>

#include <csignal>

namespace {

/// A file on a disk that has not stored a write for certain until it has been synced.
struct CachedFile
{
    QByteArray with(const std::function<bool()> &arrives) const
    {
        QByteArray bytes = durable;
        for (const DiskEvent &write : unsynced) {
            if (arrives())
                bytes = bytes.leftJustified(write.offset, '\0')
                            .replace(write.offset, write.bytes.size(), write.bytes);
        }
        return bytes;
    }

    void sync()
    {
        *this = {with([] { return true; })};
    }

    QByteArray durable = {};
    QList<DiskEvent> unsynced = {};
};

/// The saved games and their journal. Whether the journal is listed is the folder's to sync.
struct CachedDisk
{
    void apply(const DiskEvent &event)
    {
        const bool onJournal = event.path.endsWith("-journal");
        CachedFile &file = onJournal ? journal : games;
        if (event.kind == DiskEvent::Kind::Unlink) {
            listed = listed && !onJournal;
        } else if (event.kind == DiskEvent::Kind::Write) {
            if (onJournal && !std::exchange(listed, true))
                journal = {};
            file.unsynced.append(event);
        } else if (onJournal || event.path.endsWith(".sqlite3")) {
            file.sync();
        } else if (QFileInfo(event.path).isDir()) {
            listedDurably = listed;
        }
    }

    bool cutPower(const ScratchStore &left, const std::function<bool()> &arrives) const
    {
        return overwrite(left.path(), games.with(arrives))
               && (!(arrives() ? listed : listedDurably)
                   || overwrite(left.path() + "-journal", journal.with(arrives)));
    }

    CachedFile games;
    CachedFile journal = {};
    bool listed = false;
    bool listedDurably = false;
};

constexpr int killSignal = 9; // Windows has no SIGKILL, and compiles this file too.

/// A victim that opens the file, which migrates or rescues it, and dies at one event on the disk.
const bool openerRegistered = Registry::add("opener", [](const QStringList &arguments) {
    const DiskTap tap([left = arguments.value(2).toInt()](const DiskEvent &) mutable {
        if (--left < 0)
            std::raise(killSignal);
    });
    return refusalOf(Archive(arguments.value(1)).readRecords({})) ? 1 : 0;
});

} // namespace

class TestPowerCut : public QObject
{
    Q_OBJECT

    static constexpr int oldGames = 200;

    /// An event, and how many commands of the resumed game had been reported as saved by then.
    using Moment = std::pair<DiskEvent, qsizetype>;

    ScratchStore store;
    QByteArray atFirst;
    QList<Moment> moments;
    Match resumed = shortMatch("UR");

    bool survives(const CachedDisk &disk, qsizetype saved,
                  const std::function<bool()> &arrives) const
    {
        const ScratchStore left;
        if (!disk.cutPower(left, arrives))
            return false;
        Archive archive(left.path());
        const QList<HistoryEntry> games = historyIn(archive);
        const Answer<Match> taken = archive.take(resumed.id);
        return !archive.problem() && games.size() == oldGames + 1 && !refusalOf(taken)
               && std::ranges::all_of(
                   games, [](const HistoryEntry &entry) { return entry.match.has_value(); })
               && std::get<Match>(taken).game.commands().size() >= saved
               && left.sql("PRAGMA integrity_check") == "ok";
    }

    /// The first moment at which a power cut can lose something.
    std::optional<qsizetype> firstLoss(bool syncing) const
    {
        QRandomGenerator random(20);
        CachedDisk disk{{atFirst}};
        for (qsizetype place = 0; place < moments.size(); ++place) {
            const auto &[event, saved] = moments[place];
            // Reported saves are asked for only of a disk that syncs. Old games are, of any.
            const qsizetype wanted = syncing ? saved : 0;
            if (!survives(disk, wanted, [] { return false; })
                || !survives(disk, wanted, [] { return true; }))
                return place;
            for (int mix = 0; mix < 2; ++mix) {
                if (!survives(disk, wanted, [&] { return random.bounded(2) == 0; }))
                    return place;
            }
            if (syncing || event.kind != DiskEvent::Kind::Sync)
                disk.apply(event);
        }
        return std::nullopt;
    }

private slots:
    void initTestCase()
    {
        SKIP_UNLESS_LINUX("it stands in for Linux's calls that write and sync");
        const QList<Match> old = manyWins(oldGames);
        store.fill(old.first(oldGames / 2) + QList{resumed} + old.sliced(oldGames / 2));
        atFirst = contentsOf(store.path());
        Archive archive(store.path());
        qsizetype saved = resumed.game.commands().size();
        const DiskTap tap([&](const DiskEvent &event) { moments.append({event, saved}); });
        for (int save = 0; save < 3; ++save) {
            saveNow(archive, resumed = withCommands(resumed, QString("UR").repeated(60)));
            saved = resumed.game.commands().size();
        }
        moments.append({{DiskEvent::Kind::Unlink, "the end"}, saved});
    }

    void init()
    {
        const auto isWrite = [](const Moment &moment) {
            return moment.first.kind == DiskEvent::Kind::Write;
        };
        if (std::ranges::none_of(moments, isWrite))
            QSKIP("Not run for want of an SQLite that writes with pwrite64()");
    }

    void theRecordingIsWholeAndSplitsAPage()
    {
        CachedDisk disk{{atFirst}};
        for (const Moment &moment : std::as_const(moments))
            disk.apply(moment.first);
        QCOMPARE(disk.games.with([] { return true; }), contentsOf(store.path()));
        QCOMPARE_GT(QFileInfo(store.path()).size(), atFirst.size());
    }

    void noMomentLosesAnEarlierGameOrAReportedMove() { QCOMPARE(firstLoss(true).value_or(-1), -1); }

    void withoutSyncingTheSameCheckFindsALoss() { QVERIFY(firstLoss(false)); }

    void anExportsNameIsSyncedBeforeItIsReported()
    {
        const ScratchStore target;
        DiskEvent last{};
        const DiskTap tap([&](const DiskEvent &event) {
            if (event.kind == DiskEvent::Kind::Sync && QFile::exists(target.path()))
                last = event;
        });
        QVERIFY(!refusalOf(Transfer::exportGames({store.path(), target.path()})));
        QCOMPARE(last.path, target.folder.path());
    }

    void noGameIsLostToAKillInAMigrationOrARescue_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<int>("games");
        const ScratchStore damaged;
        damaged.fill(manyWins(150));
        damaged.sql("DROP TABLE results");
        QTest::newRow("format 1") << fixture("games-v1.sqlite3") << 5;
        QTest::newRow("format 2") << fixture("games-v2.sqlite3") << 6;
        QTest::newRow("rescue") << contentsOf(damaged.path()) << 150;
    }

    void noGameIsLostToAKillInAMigrationOrARescue()
    {
        QFETCH(QByteArray, contents);
        QFETCH(int, games);
        int kills = 0;
        for (bool killed = true; killed; kills += killed ? 1 : 0) {
            const ScratchStore victim;
            QVERIFY(overwrite(victim.path(), contents));
            killed = QProcess::execute(QCoreApplication::applicationFilePath(),
                                       {"opener", victim.path(), QString::number(2 * kills)})
                     == -1;
            QVERIFY(lastPlayedIn(Archive(victim.path())));
            QCOMPARE(victim.games().size(), games);
            QCOMPARE(victim.sql("PRAGMA integrity_check"), "ok");
            QCOMPARE(victim.sql("PRAGMA user_version"), 6);
        }
        QCOMPARE_GT(kills, 10);
    }

    void theMarkOfARescueIsSyncedBeforeTheFileIsRenamed()
    {
        const ScratchStore damaged;
        damaged.fill(manyWins(3));
        damaged.sql("DROP TABLE results");
        const QString aside = damaged.folder.filePath("games.damaged-1.sqlite3");
        bool synced = false;
        const DiskTap tap([&](const DiskEvent &event) {
            synced |= event.kind == DiskEvent::Kind::Sync && event.path == damaged.folder.path()
                      && QFile::exists(aside + ".rescue") && !QFile::exists(aside);
        });
        damaged.open();
        QVERIFY(synced && QFile::exists(aside));
    }

    void anExportNeedsNoLockInItsFolder()
    {
        const ScratchStore share;
        const LocklessFolder lockless(share.folder.path());
        QVERIFY(!refusalOf(Transfer::exportGames({store.path(), share.path()})));
        QCOMPARE(share.games().size(), oldGames + 1);
        QVERIFY(failureOf([&] { share.sql("SELECT count(*) FROM games"); }));
    }
};

REGISTER_TEST(TestPowerCut)
#include "tst_powercut.moc"
