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
                        + (result.isLate ? "!" : "");
    }
    list.sort();
    return list;
}

void removeFriend(const ScratchStore &store, const QString &name)
{
    const QList<Person> people = whoIsWho(resultsIn(store));
    QVERIFY(!Archive(store.path()).removePerson(*std::ranges::find(people, name, &Person::name)));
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

    void tagsLatenessAndRemovalsAreExportedMergedAndRescued()
    {
        const ScratchStore home;
        const ScratchStore work;
        const ScratchStore stick;
        FriendResult late = winOf("b", 2, "3BBB");
        late.isLate = true;
        home.fill({wonAfter(testMaker().tagging("7K2Q").daily(), 1)});
        add(home, {winOf("a", 0), late, winOf("gone", 0, "4CCC")});
        add(work, {winOf("a", 1), winOf("gone", 0, "4CCC")});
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
        QVERIFY(resultsIn(home).pasted.isEmpty() && resultsIn(home).removed.isEmpty());
    }

    void aRemovedFriendComesBackOnlyWithANewResult()
    {
        const ScratchStore store;
        add(store, {winOf("a🔥", 0, "2AAA"), winOf("a", 1, {}, 30), winOf("b", 2)});
        removeFriend(store, "a🔥");
        add(store, {winOf("a🔥", 0, "2AAA"), winOf("a", 0, "2AAA"), winOf("a", 0, "2AAA", 1)});
        QCOMPARE(friendsIn(store), QStringList{"b2"});
        QCOMPARE(friendsIn(store, winOf({}, 0, {}, 30).code), QStringList());
        QCOMPARE(friendsIn(store, winOf({}, 0, {}, 1).code), QStringList{"a2AAA0"});
    }

    void aFileOfFormat4OpensWhole()
    {
        const ScratchStore store;
        QVERIFY(overwrite(store.path(), fixture("games-v4.sqlite3")));
        QCOMPARE(friendsIn(store), (QStringList{"8CF13!", "지영5T0B1"}));
        QCOMPARE(resultsIn(store).removed.size(), 1);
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
