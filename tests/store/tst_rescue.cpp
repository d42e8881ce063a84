#include "model/store/tables/schema.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QRandomGenerator>
#include <QSignalSpy>

namespace {

constexpr int pageBytes = 4096;

/// As a player meets it: an export is not what finds the damage, but opening everything is.
std::optional<StoreProblem> useEverything(const ScratchStore &store)
{
    Archive archive(store.path());
    lastPlayedIn(archive);
    archive.readRecords({.today = {}, .count = 100'000});
    saveNow(archive, shortMatch("DUU"));
    return archive.problem();
}

/// The games whose row lies in `bytes`, known by the id and the bridge after it.
qsizetype rowsIn(const QByteArray &bytes, const QList<Match> &matches)
{
    return std::ranges::count_if(matches, [&](const Match &match) {
        return bytes.contains(match.id.toByteArray(QUuid::WithoutBraces)
                              + lettersOf(match.game.bridge()).toLatin1());
    });
}

} // namespace

class TestRescue : public QObject
{
    Q_OBJECT

private slots:
    void damageToAnyPageLosesOnlyTheGamesOnIt_data()
    {
        QTest::addColumn<bool>("junk");
        QTest::newRow("zeroed") << false;
        QTest::newRow("junk") << true;
    }

    void damageToAnyPageLosesOnlyTheGamesOnIt()
    {
        QFETCH(bool, junk);
        const QList<Match> matches = manyWins(200);
        const ScratchStore sound;
        sound.fill(matches);
        const QByteArray bytes = contentsOf(sound.path());
        QRandomGenerator random(12);
        qsizetype lostInAll = 0;
        for (qsizetype start = 0; start < bytes.size(); start += pageBytes) {
            QByteArray damaged = bytes;
            std::generate_n(damaged.begin() + start, pageBytes,
                            [&] { return junk ? char(random.generate()) : '\0'; });
            const ScratchStore store;
            QVERIFY(overwrite(store.path(), damaged));
            const qsizetype lost = rowsIn(bytes.mid(start, pageBytes), matches);
            const std::optional<StoreProblem> problem = useEverything(store);
            QCOMPARE(store.games().size(), 201 - lost);
            QVERIFY(problem || lost == 0);
            if (problem)
                QCOMPARE(problem->rescued.value().games(), 200 - lost);
            QCOMPARE(statisticsIn(Archive(store.path())).total().games, 201 - lost);
            lostInAll += lost;
        }
        QCOMPARE(lostInAll, 200);
    }

    void aFileCutShortKeepsTheGamesBeforeTheCut()
    {
        const QList<Match> matches = manyWins(200);
        const ScratchStore sound;
        sound.fill(matches);
        const QByteArray bytes = contentsOf(sound.path());
        for (qsizetype size = 2 * pageBytes; size < bytes.size(); size += pageBytes + 1111) {
            const ScratchStore store;
            QVERIFY(overwriteLongAgo(store.path(), bytes.first(size)));
            const int rescued = useEverything(store).value().rescued.value().games();
            QCOMPARE_GE(rescued, rowsIn(bytes.first(size), matches) - 1); // One may be cut in two.
            QCOMPARE(store.games().size(), rescued + 1);
        }
    }

    void aFileThatAnotherToolHasChangedKeepsEveryGame_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("no results") << "DROP TABLE results";
        QTest::newRow("no index") << "DROP INDEX games_by_code";
        QTest::newRow("dumped and restored")
            << "PRAGMA user_version = 0; PRAGMA application_id = 0";
        QTest::newRow("vacuumed") << "PRAGMA page_size = 1024; VACUUM";
        QTest::newRow("put in WAL mode") << "PRAGMA journal_mode = WAL";
        QTest::newRow("given a view") << "CREATE VIEW wins AS SELECT * FROM results";
        QTest::newRow("columns reordered")
            << "CREATE TABLE t AS SELECT commands, replay, id, bridge, code, day, players, "
               "started_at, played_at FROM games; DROP TABLE games; ALTER TABLE t RENAME TO games";
    }

    void aFileThatAnotherToolHasChangedKeepsEveryGame()
    {
        QFETCH(QString, script);
        const ScratchStore store;
        store.fill(manyWins(50));
        {
            Connection tool(store.path());
            for (const QString &statement : script.split(';'))
                tool.run(statement);
        }
        const std::optional<StoreProblem> problem = useEverything(store);
        QVERIFY(!problem || isWhole(problem->rescued.value()));
        QCOMPARE(store.sql("SELECT count(*) FROM results"), 51);
        QCOMPARE(store.sql("PRAGMA journal_mode"), "delete");
    }

    void anEarlierFormatThatCannotBeMigratedKeepsEveryGame()
    {
        const ScratchStore store;
        store.fill(manyWins(50));
        store.sql("PRAGMA user_version = 3");
        QCOMPARE(useEverything(store).value().rescued.value().games(), 50);
    }

    void aFailureOfTheProgramsOwnSqlIsReportedAndIsNoDamage_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("syntax") << "NO SUCH SQL";
        QTest::newRow("a column") << "SELECT nothing_like_it FROM games";
        QTest::newRow("a constraint") << "INSERT INTO last_played VALUES (2, '')";
    }

    void aFailureOfTheProgramsOwnSqlIsReportedAndIsNoDamage()
    {
        QFETCH(QString, statement);
        const ScratchStore store;
        store.fill(manyWins(5));
        const QByteArray before = contentsOf(store.path());
        GuardedFile file(store.path());
        const QSignalSpy changes(&file, &GuardedFile::changed);
        const auto work = [&](Connection &connection) { connection.run(statement); };
        QCOMPARE(file.commit(work), StoreFailure::Kind::Rejected);
        QCOMPARE(file.query(work), StoreFailure::Kind::Rejected);
        QCOMPARE(file.query([](Connection &) {}), std::nullopt);
        QCoreApplication::processEvents();
        QCOMPARE(changes.size(), 0); // Each would have the failing read made again.
        QCOMPARE(file.problem().value().kind, StoreProblem::Kind::OwnFault);
        QCOMPARE(store.files(), QStringList{"games.sqlite3"});
        QCOMPARE(contentsOf(store.path()), before);

        Connection sound(store.path());
        QCOMPARE(failureOf([&] { Schema::examine(sound, work); }), StoreFailure::Kind::Rejected);
    }

    void aDiskThatSpoilsEveryNewFileDoesNotFillUpWithThem()
    {
        const ScratchStore store;
        Archive archive(store.path());
        for (const Match &match : manyWins(8)) {
            QVERIFY(overwrite(store.path(), QByteArray(pageBytes, 'x')));
            saveNow(archive, match);
        }
        QCOMPARE(store.files().filter("damaged").size(), 3);
        QCOMPARE(problemOf(archive), StoreProblem::Kind::NotSaving);
    }

    void aNewFileHasTheTablesThatRelease14Wrote()
    {
        const auto tablesOf = [](const ScratchStore &store) {
            return store
                .sql("SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master ORDER BY "
                     "name)")
                .toString()
                .simplified();
        };
        const ScratchStore released, fresh;
        QVERIFY(overwrite(released.path(), fixture("games-v6.sqlite3")));
        released.open();
        fresh.fill(manyWins(1));
        QCOMPARE(tablesOf(fresh), tablesOf(released));
        QCOMPARE(contentsOf(released.path()), fixture("games-v6.sqlite3"));
    }

    void aGameLongerThanAPageIsSalvagedAndAnErasedOneIsNot()
    {
        const ScratchStore store;
        store.fill(manyWins(50));
        QVERIFY(Archive(store.path()).erase());
        const QString commands = QString("UR").repeated(9000);
        store.fill({shortMatch(commands)});
        QVERIFY(
            overwrite(store.path(),
                      contentsOf(store.path()).replace(0, pageBytes, QByteArray(pageBytes, 0))));
        store.open();
        QCOMPARE(store.games(), QStringList{commands});
    }

    void anUnfinishedRescueIsFinishedByTheNextStart()
    {
        const ScratchStore store;
        store.fill(manyWins(50));
        store.sql("DROP TABLE results");
        Archive interrupted(store.path());
        connect(&interrupted.file(), &GuardedFile::rescueStarted,
                [](QFuture<void> rescue) { rescue.cancel(); });
        saveNow(interrupted, shortMatch("DUU"));
        QVERIFY(!interrupted.problem().value().rescued);
        QCOMPARE(store.sql("SELECT count(*) FROM games"), 1);
        store.open();
        QCOMPARE(store.games().size(), 51);
        QCOMPARE(store.files(), (QStringList{"games.damaged-1.sqlite3", "games.sqlite3"}));
        QVERIFY(interrupted.erase() && !interrupted.problem());
        QCOMPARE(store.files(), QStringList{"games.sqlite3"});
    }

    void aMixOfOldAndNewPagesGetsATrueCount()
    {
        const QList<Match> old = manyWins(200);
        const Match resumed = shortMatch("UR");
        const ScratchStore sound;
        sound.fill(old.first(100) + QList{resumed} + old.sliced(100));
        const QByteArray before = contentsOf(sound.path());
        sound.fill({withCommands(resumed, QString("UR").repeated(200))});
        const QByteArray after = contentsOf(sound.path());
        QRandomGenerator random(22);
        int withLosses = 0;
        for (int sample = 0; sample < 20; ++sample) {
            QByteArray mixed = after;
            for (qsizetype start = pageBytes; start < before.size(); start += pageBytes) {
                if (random.bounded(2) == 0)
                    mixed.replace(start, pageBytes, before.mid(start, pageBytes));
            }
            const ScratchStore store;
            QVERIFY(overwrite(store.folder.filePath("games.damaged-1.sqlite3"), mixed)
                    && overwrite(store.folder.filePath("games.damaged-1.sqlite3.rescue"), {}));
            Archive archive(store.path());
            archive.readRecords({});
            const MergeReport report = archive.problem().value().rescued.value();
            QCOMPARE(report.games(), store.games().size());
            QVERIFY(!isWhole(report) || report.games() == 201);
            withLosses += report.games() < 201 ? 1 : 0;
        }
        QCOMPARE_GT(withLosses, 0);
    }

    /// A journal left by a killed move can cut a larger backup down to a file that looks whole.
    void aRescueNeverClaimsToHaveSavedEverything()
    {
        const StoreProblem problem{StoreProblem::Kind::SetAside, "p", MergeReport{.added = 41}};
        QVERIFY(problem.text().contains("41 games could be rescued"));
    }
};

REGISTER_TEST(TestRescue)
#include "tst_rescue.moc"
