#include "model/store/archive.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

namespace {

const BridgeCode christmas = BridgeCode::daily({2026, 12, 25});

FriendResult winOf(const QString &name, int slips)
{
    return {christmas, name, {true, 6 + slips, 5, slips}, 40};
}

int add(const ScratchStore &store, const QList<FriendResult> &results)
{
    return std::get<int>(Archive(store.path()).addFriends(results));
}

/// Each as its name and its slips.
QStringList friendsIn(const ScratchStore &store, BridgeCode code = christmas)
{
    const auto results = Archive(store.path()).readFriends({code});
    QStringList list;
    for (const FriendResult &result : std::get<0>(results))
        list << result.name + QString::number(result.score.slips);
    list.sort();
    return list;
}

} // namespace

class TestFriendResults : public QObject
{
    Q_OBJECT

private slots:
    void aNameKeepsItsLowerResultAndEqualNamelessOnesCountOnce()
    {
        const ScratchStore store;
        const QList results = {winOf("a", 1), winOf("a", 0), winOf("b", 0), winOf("b", 2),
                               winOf({}, 1),  winOf({}, 1),  winOf({}, 3)};
        QVERIFY(add(store, results) > 0);
        QCOMPARE(friendsIn(store), (QStringList{"1", "3", "a1", "b2"}));
        QCOMPARE(add(store, results), 0);
    }

    void theyAreExportedAndMergedEitherWay()
    {
        const ScratchStore home;
        const ScratchStore work;
        const ScratchStore stick;
        add(home, {winOf("a", 0), winOf("b", 2)});
        add(work, {winOf("a", 1), winOf("c", 0)});
        QVERIFY(!refusalOf(Transfer::exportGames({home.path(), stick.path()})));
        home.import(work.path());
        work.import(stick.path());
        QCOMPARE(friendsIn(home), (QStringList{"a1", "b2", "c0"}));
        QCOMPARE(friendsIn(work), friendsIn(home));
    }

    void theyAreRescuedRemovedAndErased()
    {
        const ScratchStore store;
        store.fill(manyWins(3));
        add(store, {winOf("a", 0), winOf("b", 2)});
        store.sql("DROP TABLE results");
        store.open();
        QCOMPARE(friendsIn(store), (QStringList{"a0", "b2"}));
        QVERIFY(!Archive(store.path()).removeFriend("a"));
        QCOMPARE(friendsIn(store), QStringList{"b2"});
        QVERIFY(Archive(store.path()).erase());
        QCOMPARE(friendsIn(store), QStringList());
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
        const Records records = recordsIn(Archive(store.path()));
        QVERIFY((records.byLength.first().memory == MemoryRate{9, 10}));
        QCOMPARE(store.files().filter("damaged"), QStringList());
    }
};

REGISTER_TEST(TestFriendResults)
#include "tst_friendresults.moc"
