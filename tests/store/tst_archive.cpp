#include "model/items/historymodel.h"
#include "model/store/file/fileheader.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace {

/// A win on a new bridge, after `falls` falls on its first column.
Match win(const MatchMaker &maker, int length, int falls)
{
    return wonAfter(maker.ordinary(length), falls);
}

QList<Counting> countings(const ScratchStore &store)
{
    QList<Counting> oldestFirst;
    for (const HistoryEntry &entry : store.history())
        oldestFirst.prepend(entry.match->counting());
    return oldestFirst;
}

} // namespace

class TestArchive : public QObject
{
    Q_OBJECT

private slots:
    void lookingCreatesNoFile()
    {
        const ScratchStore store;
        Archive archive(store.path());
        QVERIFY(!lastPlayedIn(archive));
        QVERIFY(statisticsIn(archive).byLength.isEmpty());
        QVERIFY(QDir(store.folder.path()).isEmpty());
    }

    void aMatchComesBackWhole()
    {
        const ScratchStore store;
        Match match = withCommands(testMaker().daily(), "UURUD");
        match.party = Party({"');DROP TABLE games;", "🐯 \"<b>\"\\"});
        match.playedAt = testTime().addMSecs(1234);
        saveNow(Archive(store.path()), match);

        const Match back = lastPlayedIn(Archive(store.path())).value();
        QCOMPARE(back.id, match.id);
        QCOMPARE(back.game.bridge(), match.game.bridge());
        QCOMPARE(lettersOf(back.game.commands()), "UURUD");
        QCOMPARE(back.code, match.code);
        QCOMPARE(back.day, match.day);
        QCOMPARE(back.party, match.party);
        QCOMPARE(back.startedAt, match.startedAt);
        QCOMPARE(back.playedAt, match.playedAt);
        QCOMPARE(QDir(store.folder.path()).entryList(QDir::Files), QStringList{"games.sqlite3"});
    }

    void theVersionOneFixtureOpensWhole()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v1.sqlite3")));
        store.open();
        QStringList games;
        for (const HistoryEntry &entry : store.history())
            games.prepend(lettersOf(entry.match.value().game.commands()));
        QCOMPARE(games, (QStringList{"URDUU", "DUU", "UURDQ", "UUU", "UDRUU"}));
        using enum Counting;
        QCOMPARE(countings(store), (QList{Counted, Practice, Counted, Pattern, Party}));

        Archive archive(store.path());
        QCOMPARE(achievementsIn(archive).longestMedal(), 3);
        QCOMPARE(statisticsIn(archive).total().games, 2);
        QCOMPARE(valueOr(archive.readFirstPlay(BridgeCode(12, 20261225))).value().day,
                 QDate(2026, 12, 25));
        const Match last = lastPlayedIn(archive).value();
        QCOMPARE(last.party.value().names(), (QStringList{"민준", "<b>🐯</b>"}));
        saveNow(archive, withCommands(last, "D"));
        QVERIFY(!archive.problem());
    }

    void formatOneIsMigratedWithItsRowsAsTheyWere()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v1.sqlite3")));
        const QString rows =
            "SELECT group_concat(number || id || bridge || quote(code) || quote(day) || "
            "quote(players) || started_at || played_at || commands || replay) FROM games";
        const QVariant before = store.sql(rows);
        QVERIFY(lastPlayedIn(Archive(store.path())));
        QCOMPARE(store.sql(rows), before);
        QCOMPARE(store.sql("PRAGMA user_version"), 6);
        QCOMPARE(store.sql("PRAGMA application_id"), 0x42524447);
        QCOMPARE(store.sql("PRAGMA journal_mode"), "delete");
    }

    void theVersionTwoFixtureOpensWhole()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v2.sqlite3")));
        store.open();
        QCOMPARE(store.games(), (QStringList{"URDUU", "DUU", "UURDQ", "UUU", "UDRUD", "UDRUU"}));
        const QList<HistoryEntry> history = store.history();
        QCOMPARE(history[0].match->origin, history[1].match->id);
        QCOMPARE(history[1].match->series, (Series{3, {2, 0}}));
        QCOMPARE(history[5].match->rival,
                 (Score{.won = true, .attempts = 4, .luck = 2, .slips = 1}));
        Archive archive(store.path());
        const BridgeCode withFriend = *history[5].match->code;
        QCOMPARE(std::get<0>(archive.readResults({withFriend}, {})).pasted,
                 (QList<FriendResult>{{withFriend, "", {true, 4, 2, 1}}}));
        saveNow(archive, withCommands(testMaker().fromCode(Input::code("MZZZ-ZZXE")), "U"));
        QVERIFY(lastPlayedIn(archive)->isPractice); // Walked, then erased.
    }

    void theOneFileIsWholeAfterEveryMove()
    {
        const ScratchStore store;
        const ScratchStore backup;
        Archive archive(store.path());
        Match match = shortMatch("");
        for (const QChar letter : QString("DDRDU")) {
            saveNow(archive, match = withCommands(match, letter));
            QVERIFY(overwrite(backup.path(), contentsOf(store.path())));
            QCOMPARE(backup.games(), QStringList{lettersOf(match.game.commands())});
            QCOMPARE(store.files().filter("sqlite3"), QStringList{"games.sqlite3"});
        }
    }

    void lookingAtAFinishedGameSavesNothing()
    {
        const ScratchStore store;
        const Match finished = shortMatch("DUU");
        store.fill({finished, testMaker().daily()});
        const QByteArray before = contentsOf(store.path());
        Archive archive(store.path());
        saveNow(archive, std::get<Match>(archive.take(finished.id)));
        saveNow(archive, finished);
        QCOMPARE(contentsOf(store.path()), before);
    }

    void ofTwoWindowsThatOpenOneCodeOnlyOneGetsTheGame()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        QVERIFY(!refusalOf(one.takeBridge(testMaker().daily(), Archive::IfFinished::Show)));
        QCOMPARE(refusalOf(other.takeBridge(testMaker().daily(), Archive::IfFinished::Show)),
                 Errors::OpenElsewhere);
    }

    void aNetworkPathNamesNoHost()
    {
        QCOMPARE(Connection::immutableUri("//server/공유/a#b"),
                 "file:////server/%EA%B3%B5%EC%9C%A0/a%23b?mode=ro&immutable=1");
        QCOMPARE(Connection::immutableUri("C:/a b"), "file:///C:/a%20b?mode=ro&immutable=1");
        SKIP_ON_WINDOWS("two slashes would need a real share");
        const ScratchStore store;
        Archive archive('/' + store.path());
        saveNow(archive, shortMatch("D"));
        QCOMPARE(store.games(), QStringList{"D"});
    }

    void theLastGameIsTheOneLastMovedIn()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const Match older = shortMatch("D");
        saveNow(archive, older);
        saveNow(archive, shortMatch(""));
        saveNow(archive, withCommands(older, "U"));
        QCOMPARE(lastPlayedIn(archive).value().id, older.id);
    }

    void onlyASoloFirstPlayCounts()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const Match party = withCommands(testMaker().relay(5, Party({"a", "b"})), "U");
        saveNow(archive, shortMatch("UQ"));
        saveNow(archive, shortMatch("DUU"));
        saveNow(archive, withCommands(testMaker("U").ordinary(3), "UUU"));
        saveNow(archive, party);
        saveNow(archive, withCommands(testMaker().fromCode(party.code.value()), "U"));
        using enum Counting;
        QCOMPARE(countings(store), (QList{Counted, Practice, Pattern, Party, Practice}));
        QCOMPARE(statisticsIn(archive).byLength.size(), 1);
        QCOMPARE(statisticsIn(archive).byLength.first().games, 1);
    }

    void theFirstPlayIsTheFirstToMove()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const Match untouched = shortMatch("");
        const Match second = shortMatch("");
        saveNow(archive, untouched);
        saveNow(archive, second);
        saveNow(archive, withCommands(second, "DUU"));
        saveNow(archive, withCommands(untouched, "DUU"));
        QCOMPARE(countings(store), (QList{Counting::Counted, Counting::Practice}));
        QCOMPARE(valueOr(archive.readFirstPlay(BridgeCode(3, 0))).value().id, second.id);
    }

    void theRecordsAddUp()
    {
        const ScratchStore store;
        const MatchMaker maker = testMaker();
        Archive archive(store.path());
        const Match twice = win(maker, 3, 1);
        for (const Match &match : {twice, twice, win(maker, 3, 4), shortMatch("UQ"),
                                   win(maker, 8, 0), win(maker, 15, 2), maker.ordinary(20)})
            saveNow(archive, match);
        const Statistics records = statisticsIn(archive);
        QCOMPARE(achievementsIn(archive).longestMedal(), 8);
        QCOMPARE(records.byLength.size(), 3);
        const LengthStatistics three = records.byLength.first();
        QCOMPARE((QList{three.length, three.games, three.wins, three.perfectGames}),
                 (QList{3, 3, 2, 1}));
    }

    void theHistoryComesInPagesNewestFirst()
    {
        const ScratchStore store;
        Archive archive(store.path());
        QList<QUuid> newestFirst;
        for (int count = 0; count < 2 * HistoryModel::pageSize + 7; ++count) {
            const Match match = shortMatch("D");
            saveNow(archive, match);
            newestFirst.prepend(match.id);
        }
        const auto pageAfter = [&](qint64 before) {
            return std::get<0>(
                       archive.readRecords(
                           {.today = {}, .before = before, .count = HistoryModel::pageSize}))
                .second;
        };
        HistoryModel model;
        connect(&model, &HistoryModel::pageWanted,
                [&](qint64 before) { model.appendEntries(before, pageAfter(before)); });
        model.setEntries(pageAfter(HistoryPage().before), HistoryModel::pageSize);
        QCOMPARE(model.rowCount(), HistoryModel::pageSize);
        const QAbstractItemModelTester tester(&model);
        while (model.canFetchMore({}))
            model.fetchMore({});
        QCOMPARE(model.rowCount(), newestFirst.size());
        for (int row = 0; row < model.rowCount(); ++row)
            QCOMPARE(model.entry(row).match.value().id, newestFirst[row]);
    }

    void aGameBelongsToOneWindowAtATime()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        const Match match = shortMatch("D");
        saveNow(one, match);
        QCOMPARE(std::get<Error>(other.take(match.id)), Errors::OpenElsewhere);
        saveNow(one, withCommands(match, "U"));
        one.leave();
        QCOMPARE(lettersOf(std::get<Match>(other.take(match.id)).game.commands()), "DU");
    }

    void locksLeftEmptyByAKillAreTakenOver()
    {
        const ScratchStore store;
        const Match match = shortMatch("D");
        saveNow(Archive(store.path()), match);
        const QString lock =
            store.folder.filePath(match.id.toString(QUuid::WithoutBraces) + ".lock");
        QVERIFY(overwrite(lock, {}) && overwrite(lock + ".rmlock", {}));
        QVERIFY(std::holds_alternative<Match>(Archive(store.path()).take(match.id)));
    }

    void erasingEndsAnotherWindowsGameAtItsNextMove()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        const Match match = shortMatch("D");
        saveNow(one, win(testMaker(), 5, 0));
        saveNow(other, match);
        QVERIFY(one.erase());
        QVERIFY(store.history().isEmpty());
        QVERIFY(statisticsIn(one).byLength.isEmpty());
        const QSignalSpy ended(&other, &Archive::erased);
        saveNow(other, withCommands(match, "U"));
        QCOMPARE(store.history().size(), 0);
        QCOMPARE(ended.last().first(), match.id);
    }

    void movesThatArriveTogetherShareOneCommit()
    {
        const ScratchStore store;
        Archive archive(store.path());
        Match match = shortMatch("");
        for (const QChar letter : QString("DDRDU"))
            archive.saveSoon(match = withCommands(match, letter));
        QTRY_COMPARE(store.games(), QStringList{"DDRDU"});
        QCOMPARE(FileHeader::of(store.path()).changeCount, 1U);
    }

    void aSoloGameWithoutAMoveIsNotKeptButItsBridgeIsReserved()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        one.saveSoon(
            std::get<Match>(one.takeBridge(testMaker().daily(), Archive::IfFinished::Show)));
        one.flush();
        QCOMPARE(refusalOf(other.takeBridge(testMaker().daily(), Archive::IfFinished::Show)),
                 Errors::OpenElsewhere);
        one.leave();
        QCOMPARE(store.files(), QStringList());
    }

    void aDailyWonTwoDaysEarlyJoinsTheHistoryAndTheStreakTogether()
    {
        const ScratchStore store;
        store.fill({wonAfter(testMaker().fromCode(BridgeCode::daily({2026, 12, 27})), 0)});
        Archive archive(store.path());
        for (const int days : {0, 2}) {
            const QDateTime now = testTime().addDays(days);
            const HistoryPage dailies{
                .filter = HistoryFilter::Daily, .today = dateInKorea(now), .count = 9};
            QCOMPARE(std::get<0>(archive.readRecords(dailies)).second.size(), days / 2);
            QCOMPARE(achievementsIn(archive, now).streak().best, days / 2);
        }
    }

    void aLockedFileAnswersBusyAndNeverEmpty()
    {
        const ScratchStore store;
        store.fill({withCommands(testMaker().daily(), "U")});
        const ForeignLock lock(store.path());
        Archive archive(store.path());
        QCOMPARE(refusalOf(archive.readAchievements(testTime())), Errors::RecordsBusy);
        QCOMPARE(refusalOf(archive.takeGameToResume()), Errors::RecordsBusy);
        for (int ask = 0; ask < 2; ++ask)
            QCOMPARE(refusalOf(archive.takeBridge(testMaker().daily(), Archive::IfFinished::Show)),
                     Errors::RecordsBusy);
    }
};

REGISTER_TEST(TestArchive)
#include "tst_archive.moc"
