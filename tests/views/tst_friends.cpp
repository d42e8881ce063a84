#include "model/text/chat.h"
#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "tests/support/storebrake.h"

#include <QClipboard>
#include <QTableView>

namespace {

QString winOn(int day, const QString &name, int slips)
{
    return sharedWin(name, BridgeCode::daily({2026, 12, day}), slips);
}

/// With a memory rate of 90%.
void crossTodaysBridge(const TestWindow &game)
{
    game.trigger("daily");
    game.type("UURUDUUURUDDRUDUUDDDDDDUD");
}

} // namespace

class TestFriends : public QObject
{
    Q_OBJECT

private slots:
    void aChatOfOneBridgeShowsTheDaysTableAndPastingTwiceChangesNothing()
    {
        TestWindow game;
        crossTodaysBridge(game);
        const QString chat =
            winOn(25, "지영", 1) + winOn(25, "<b>%1", 4) + winOn(25, {}, 5) + winOn(25, {}, 6);
        const QStringList table = {"1 지영 97.5% 1 5", "2 나 90.0% 1 2", "2 <b>%1 90.0% 4 5",
                                   "4 친구 87.5% 5 5", "5 친구 2 85.0% 6 5"};
        for (const char *report :
             {"새 결과 4개 · 이미 있는 결과 0개", "새 결과 0개 · 이미 있는 결과 4개"}) {
            game.pasteChat(chat);
            QCOMPARE(game.notices(), report);
            QCOMPARE(game.rowsOf("rankingTable"), table);
            QCOMPARE(game.text("comparison"), "5명 중 2위");
            game.relaunch();
            QVERIFY(game.find("lengthBox"));
        }
    }

    void inMidGameAPasteOnlySetsTheRateToBeat()
    {
        const TestWindow game;
        game.trigger("daily");
        game.type("U");
        game.pasteChat(winOn(24, "서준", 0) + winOn(25, "서준", 3) + winOn(25, "지영", 1));
        QCOMPARE(game.text("rateToBeat"), "지영 97.5%");
        game.pasteChat("A15N-M7ZR");
        QCOMPARE(game.notices(), errorText(Error::NoResults));
        game.type("D");
        QCOMPARE(game.commands(), "UD");
    }

    void severalDaysOpenTheirLatestWeekWhoseDaysCanBePlayed()
    {
        const TestWindow game;
        crossTodaysBridge(game);
        game.pasteChat(winOn(20, "서준", 1) + winOn(21, "지영", 2) + winOn(24, "지영", 0));
        QCOMPARE(game.rowsOf("weekTable"),
                 (QStringList{"1 지영 95.0% – – 100% – 2 97.5%", "2 나 – – – – 90.0% 1 90.0%"}));
        game.click("copyButton");
        QVERIFY(QApplication::clipboard()->text().contains("1. 「지영」 7일 중 2일 · 97.5%"));
        QVERIFY(Chat::read(QApplication::clipboard()->text()).isEmpty());

        game.press(Qt::Key_PageUp);
        QCOMPARE(game.text("weekTitle"), "12월 14일 ~ 12월 20일");
        QVERIFY(game.rowsOf("weekTable").first().startsWith("1 서준"));
        game.find("weekTable")->setFocus();
        game.press(Qt::Key_Right);
        game.press(Qt::Key_Right);
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("occasion"), "12월 20일의 다리");
    }

    void aFriendIsRemovedAfterAQuestionAndAnEmptyPageSaysHowToFillIt()
    {
        const TestWindow game;
        game.click("friendsButton");
        QCOMPARE(game.text("emptyHint").count('\n'), 1);
        game.pasteChat(winOn(23, "지영", 1) + winOn(24, "지영", 1));
        QVERIFY(!game.find("emptyHint"));
        QCOMPARE(game.find<QTableView>("weekTable")->currentIndex().data(Qt::AccessibleTextRole),
                 "지영 · 금 · 없음");
        game.press(Qt::Key_Delete);
        game.answer("지우기");
        QVERIFY(game.find("emptyHint"));
    }

    void thirtyFriendsScrollAndKeepEveryColumnInSight()
    {
        const TestWindow game;
        game.window().resize(game.window().minimumSize());
        game.pasteChat(chatOfThirty());
        const auto *table = game.find<QTableView>("weekTable");
        game.press(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(table->currentIndex().row(), 30);
        QVERIFY(table->viewport()->rect().contains(table->visualRect(table->currentIndex())));
        QCOMPARE_GT(table->columnWidth(1), table->fontMetrics().horizontalAdvance("가나다라마"));
    }

    void theFirstCopyOffersANameOnceAndOwnResultsAreIgnored()
    {
        TestWindow game;
        crossTodaysBridge(game);
        game.press(Qt::Key_Return);
        QVERIFY(QApplication::clipboard()->text().contains("\n🏁 4번"));
        game.click("ownName");
        game.paste("민수");
        game.press(Qt::Key_Return);
        QVERIFY(QApplication::clipboard()->text().contains("\n「민수」 🏁 4번"));
        game.pasteChat(winOn(25, "민수", 0));
        QVERIFY(game.notices().endsWith("제외: 내 결과 1개") && !game.find("rankingTable"));

        game.relaunch({.daily = true});
        game.trigger("name");
        game.paste("");
        game.press(Qt::Key_Return);
        game.trigger("copy");
        QVERIFY(!QApplication::clipboard()->text().contains("「") && !game.find("ownName"));
    }

    void aChatIsReadOffTheWindowsThreadAndOnlyNamesAndCountsAreKept()
    {
        TestWindow game;
        std::optional<StoreBrake> brake(game.game->store);
        QApplication::clipboard()->setText("a secret " + winOn(25, "지영", 1));
        game.action("paste")->trigger();
        QVERIFY(game.find("lengthBox"));
        brake.reset();
        QTRY_COMPARE(game.text("rateToBeat"), "지영 97.5%");
        QFile file(game.paths.games);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray stored = file.readAll();
        QVERIFY(stored.contains("지영") && !stored.contains("secret"));
    }
};

REGISTER_TEST(TestFriends)
#include "tst_friends.moc"
