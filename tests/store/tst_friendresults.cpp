#include "model/store/archive.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

namespace {

const BridgeCode christmas = BridgeCode::daily({2026, 12, 25});

FriendResult winOf(const QString &name, int slips, const QString &tag = {}, int daysAgo = 0)
{
    return {BridgeCode::daily(QDate(2026, 12, 25).addDays(-daysAgo)),
            name,
            {true, 6 + slips, 5, slips},
            40,
            tag};
}

void add(const ScratchStore &store, const QList<FriendResult> &results)
{
    QVERIFY(!Archive(store.path()).addResults(results));
}

Results resultsIn(const ScratchStore &store, BridgeCode code = christmas)
{
    return std::get<Results>(Archive(store.path()).readResults({code}, {{}, "1MMM"}));
}

/// Each that counts as its name, its tag and its slips, and with a ! if it was late.
QStringList friendsIn(const ScratchStore &store, BridgeCode code = christmas)
{
    QStringList list;
    for (const Person &person : whoIsWho(resultsIn(store, code))) {
        for (const FriendResult &result :
             person.isMe ? QList<FriendResult>() : person.results.values())
            list << result.name + result.tag + QString::number(result.score.slips)
                        + (result.isAfterItsWeek ? "!" : "");
    }
    list.sort();
    return list;
}

void removeFriend(const ScratchStore &store, const QString &name)
{
    const QList<Person> people = whoIsWho(resultsIn(store));
    Archive archive(store.path());
    const Person &person = *std::ranges::find(people, name, &Person::name);
    QVERIFY(!archive.remove(std::get<Removal>(archive.planRemoval(person))));
}

} // namespace

class TestFriendResults : public QObject
{
    Q_OBJECT

private slots:
    void eachDifferentResultIsStoredOnce()
    {
        const ScratchStore store;
        const QList results = {winOf("a", 1), winOf("a", 0), winOf("a", 0, "2AAA"), winOf({}, 1),
                               winOf({}, 1)};
        add(store, results + results);
        QCOMPARE(resultsIn(store).pasted.size(), 4);
    }

    void tagsAndLatenessAreExportedMergedAndRescued()
    {
        const ScratchStore home;
        const ScratchStore work;
        const ScratchStore stick;
        FriendResult late = winOf("b", 2, "3BBB");
        late.isAfterItsWeek = true;
        home.fill({wonAfter(taggedMaker("7K2Q").daily(), 1)});
        add(home, {winOf("a", 0), late, winOf("gone", 0, "4CCC")});
        add(work, {winOf("a", 1)});
        removeFriend(home, "gone");
        QVERIFY(!refusalOf(Transfer::exportGames({home.path(), stick.path()})));
        home.import(work.path());
        work.import(stick.path());
        work.sql("DROP TABLE results");
        work.open();
        for (const ScratchStore *store : {&home, &work}) {
            QCOMPARE(friendsIn(*store), (QStringList{"a1", "b3BBB2!"}));
            QCOMPARE(resultsIn(*store).own.first().tag, "7K2Q");
        }
        QVERIFY(Archive(home.path()).erase());
        QVERIFY(resultsIn(home).pasted.isEmpty());
    }

    void anExportAndAnImportCountFriendsAsTheTableDoes()
    {
        const ScratchStore home;
        const ScratchStore stick;
        const Identity me{"나", "1MMM"};
        const Match game = wonAfter(taggedMaker(me.tag).daily(), 1);
        const FriendResult mine = me.sign(FriendResult::ofOwn(game).value());
        FriendResult twin = mine;
        twin.name = "a";
        home.fill({game});
        add(home, {mine, twin, winOf("b", 2, me.tag), winOf(me.name, 1, "2AAA", 1)});
        QCOMPARE(valueOr(Archive(home.path()).readWeek({2026, 12, 21}, {2026, 12, 25}, me))
                     .members.size(),
                 3);
        const auto exported =
            Transfer::exportGames({.store = home.path(), .file = stick.path(), .me = me});
        QCOMPARE(valueOr(exported).friendsResults, 2);
        const auto imported = Archive(ScratchStore().path()).importFrom(stick.path(), {}, me);
        QCOMPARE(valueOr(imported).friendsResults, 2);
    }

    void aRemovedFriendLeavesNoTraceAndAPasteBringsThemBack()
    {
        const ScratchStore store;
        const ScratchStore stick;
        for (int daysAgo = 0; daysAgo < 600; daysAgo += 3) // Enough for SQLite to move rows about.
            add(store, {winOf("계하린", 1, daysAgo < 300 ? "2AAA" : "", daysAgo * 7 % 601),
                        winOf("b", 2, {}, daysAgo), winOf("c", 2, "2CCC", daysAgo)});
        removeFriend(store, "계하린");
        QVERIFY(!refusalOf(Transfer::exportGames({store.path(), stick.path()})));
        for (const ScratchStore *file : {&store, &stick}) {
            QVERIFY(!contentsOf(file->path()).contains("계하린"));
            QCOMPARE(file->sql("SELECT count(*) FROM friends"), 400);
        }
        add(store, {winOf("계하린", 1, "2AAA")});
        QCOMPARE(friendsIn(store), (QStringList{"b2", "c2CCC2", "계하린2AAA1"}));
    }

    void removingOnePupilOfACopiedLabLeavesTheOthers()
    {
        const ScratchStore store;
        add(store, {winOf("a", 0, "2AAA"), winOf("b", 1, "2AAA"), winOf("b", 1, "2AAA", 9)});
        removeFriend(store, "a");
        QCOMPARE(store.sql("SELECT group_concat(name) FROM friends"), "b,b");
    }

    void filesFromFormat4OnOpenWholeButForWhoWasRemoved_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isImported");
        QTest::newRow("4, opened") << "games-v4.sqlite3" << false;
        QTest::newRow("4, imported") << "games-v4.sqlite3" << true;
        QTest::newRow("5, opened") << "games-v5.sqlite3" << false;
        QTest::newRow("5, imported") << "games-v5.sqlite3" << true;
        QTest::newRow("6, opened") << "games-v6.sqlite3" << false;
    }

    void filesFromFormat4OnOpenWholeButForWhoWasRemoved()
    {
        QFETCH(QString, name);
        QFETCH(bool, isImported);
        const ScratchStore store;
        if (isImported)
            QVERIFY(
                isWhole(std::get<MergeReport>(store.import(SOURCE_DIR "/tests/fixtures/" + name))));
        else
            QVERIFY(overwrite(store.path(), fixture(name)));
        QCOMPARE(friendsIn(store), (QStringList{"8CF13!", "지영5T0B1"}));
        QVERIFY(fixture("games-v4.sqlite3").contains("서준")
                && !contentsOf(store.path()).contains("서준"));
        QCOMPARE(resultsIn(store).own.first().tag, "7K2Q");
        QCOMPARE(store.games(), QStringList{"UURUDUUURUDDRUDUUDDDDDDUD"});
    }

    void theRivalOfRelease11IsANamelessFriend()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v2.sqlite3")));
        const QList<HistoryEntry> games = historyIn(Archive(store.path()));
        const auto withRival = std::ranges::find_if(
            games, [](const HistoryEntry &game) { return game.match->rival.has_value(); });
        QVERIFY(withRival != games.end());
        QCOMPARE(friendsIn(store, *withRival->match->code),
                 QStringList(QString::number(withRival->match->rival->slips)));
    }

    void aFileOfFormat3OpensWhole()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v3.sqlite3")));
        QCOMPARE(friendsIn(store), (QStringList{"1", "서준 🐢0", "지영2"}));
        QCOMPARE(store.games(), (QStringList{"UURUDUUURUDDRUDUUDDDDDDUD", "UU"}));
        const Statistics records = statisticsIn(Archive(store.path()));
        QVERIFY((records.byLength.first().memory == MemoryRate{9, 10}));
        QCOMPARE(store.files().filter("damaged"), QStringList());
    }
};

REGISTER_TEST(TestFriendResults)
#include "tst_friendresults.moc"
