#include "model/items/rankingmodel.h"
#include "model/text/chat.h"
#include "model/text/names.h"
#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "tests/support/storebrake.h"
#include "views/widgets/fielderror.h"

#include <QCheckBox>
#include <QClipboard>
#include <QMessageBox>
#include <QTableView>

namespace {

QString winOn(int day, const QString &name, int slips, const QString &tag = {})
{
    return sharedWin(name, BridgeCode::daily({2026, 12, day}), slips, tag);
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
        const QStringList table = {"1 지영 97.5% 1 5", "2 <b>%1 90.0% 4 5", "2 나 90.0% 1 2",
                                   "4 친구 87.5% 5 5", "5 친구 2 85.0% 6 5"};
        for (const char *report : {"새 결과 4개", "이미 있는 결과 4개"}) {
            game.pasteChat(chat);
            QCOMPARE(game.notices(), report);
            QCOMPARE(game.rowsOf("rankingTable"), table);
            QCOMPARE(game.text("comparison"), "5명 중 공동 2위");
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
        QCOMPARE(game.notices(), errorText(Errors::NoResults));
        game.type("D");
        QCOMPARE(game.commands(), "UD");
    }

    void chatterIsNotTakenForAMistypedCode()
    {
        const TestWindow game;
        for (const char *chatter : {"안녕 오늘 뭐해", "hello there",
                                    "오늘 다리 어렵다 ㅋㅋ 이따 같이 하자 시간 되는 사람?"}) {
            game.pasteChat(chatter);
            QCOMPARE(game.notices(), errorText(Errors::NoResultOrCode));
        }
        for (const char *typo :
             {"A15N-M7ZQ", "a15n m7zq", "이거 해 봐 코드: A15N-M7ZQ 진짜 어렵다"}) {
            game.pasteChat(typo);
            QCOMPARE(game.notices(), errorText(Errors::BadCode));
        }
    }

    void aBadNameIsPointedAtWhereItWasTyped()
    {
        const TestWindow game;
        crossTodaysBridge(game);
        game.press(Qt::Key_Return);
        game.type(QString(21, 'a'));
        game.press(Qt::Key_Return);
        QCOMPARE(game.find<FieldError>()->text(), errorText(Errors::LongName));
        QVERIFY(game.placeOf(game.find<FieldError>()).intersects(game.placeOf("ownName")));
        game.press(Qt::Key_Backspace);
        QVERIFY(!game.find<FieldError>());
    }

    void aPasteWithoutTextSaysSo()
    {
        const TestWindow game;
        for (const char *action : {"newGame", "friends", "daily", "code"}) {
            game.trigger(action);
            QApplication::clipboard()->setImage(QImage(4, 4, QImage::Format_RGB32));
            game.press(Qt::Key_V, Qt::ControlModifier);
            QVERIFY2(game.notices().endsWith(errorText(Errors::NoText)), action);
        }
    }

    void severalDaysOpenTheirLatestWeekWhoseDaysCanBePlayed()
    {
        const TestWindow game;
        crossTodaysBridge(game);
        game.pasteChat(winOn(20, "서준", 1) + winOn(21, "지영", 2) + winOn(24, "지영", 0));
        QCOMPARE(game.rowsOf("weekTable"),
                 (QStringList{"1 지영 95.0% – – 100% – 2 97.5%", "2 나 – – – – 90.0% 1 90.0%"}));
        game.click("copyButton");
        QVERIFY(QApplication::clipboard()->text().contains("1위 「지영」 7일 중 2일 · 97.5%"));
        QVERIFY(Chat::read(QApplication::clipboard()->text()).isEmpty());

        game.press(Qt::Key_PageUp);
        QCOMPARE(game.text("weekTitle"), "12월 14일 ~ 12월 20일");
        QVERIFY(game.rowsOf("weekTable").first().startsWith("1 서준"));
        game.find("weekTable")->setFocus();
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("occasion"), "12월 20일의 다리");
    }

    void aPasteBringsARemovedFriendBackAndOnlyABeginnerIsInstructed()
    {
        const TestWindow game;
        game.click("friendsButton");
        QCOMPARE(game.text("emptyHint").count('\n'), 1);
        const QString chat = winOn(23, "지영", 1) + winOn(24, "지영", 1);
        game.pasteChat(chat);
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Delete);
        QVERIFY(!game.find("emptyHint")
                && game.front().property("text").toString().contains("다시 붙여 넣으면"));
        game.answer("삭제");
        QCOMPARE(game.rowsOf("weekTable").size(), 1);
        game.pasteChat(chat);
        QCOMPARE(game.notices(), "새 결과 2개");
        QCOMPARE(game.rowsOf("weekTable").size(), 2);
    }

    void theQuestionBeforeARemovalSaysWhatGoesAndWhatStays()
    {
        const TestWindow game;
        const auto win = [](int day, const QString &name, int slips, const QString &tag) {
            return sharedWin(name, BridgeCode::daily({2026, 12, day}), slips, tag);
        };
        game.pasteChat(win(8, "<b>찡찡", 1, "2AAA") + win(15, "지영", 1, "2AAA")
                       + win(15, "지영", 2, "3BBB") + win(23, "지영", 1, "2AAA"));
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Delete);
        const auto *box = game.find<QMessageBox>();
        QCOMPARE(box->text(), "「지영」의 결과 3개를 삭제합니다.\n"
                              "같은 컴퓨터에서 「<b>찡찡」 이름으로 올린 결과도 포함됩니다.\n"
                              "이름은 같지만 다른 사람의 것일 수 있는 결과 1개는 남습니다.\n"
                              "삭제한 결과는 대화를 다시 붙여 넣으면 돌아옵니다.");
        QVERIFY(!box->checkBox());
        game.answer("삭제");
        QCOMPARE(Connection(game.paths.games).value("SELECT group_concat(tag) FROM friends"),
                 "3BBB");
    }

    void aRemovalOffersToDeleteWhatARescueHasLeft_data()
    {
        QTest::addColumn<bool>("isTicked");
        QTest::newRow("ticked") << true;
        QTest::newRow("as it is") << false;
    }

    void aRemovalOffersToDeleteWhatARescueHasLeft()
    {
        QFETCH(bool, isTicked);
        TestWindow game;
        game.pasteChat(winOn(23, "지영", 1) + winOn(24, "지영", 1));
        game.close();
        Connection(game.paths.games).run("DROP INDEX games_by_code");
        game.relaunch();
        const QString copy = QString(game.paths.games).replace(".sqlite3", ".damaged-1.sqlite3");
        QTRY_VERIFY(game.notices().contains("damaged-1"));
        game.trigger("friends");
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Delete);
        QVERIFY(game.find<QMessageBox>()->text().endsWith("games.damaged-1.sqlite3"));
        if (isTicked)
            game.find<QCheckBox>()->click();
        game.answer("삭제");
        QCOMPARE(game.rowsOf("weekTable").size(), 1);
        QCOMPARE(QFile::exists(copy), !isTicked);
    }

    void aLineNamesTheDaysOfMyResultsThatNoChatHasHeld()
    {
        const TestWindow game;
        game.game->settings.setName("민수");
        game.trigger("daily");
        game.type(lettersOf(game.match().game.bridge()));
        game.trigger("copy");
        const QString mine = QApplication::clipboard()->text();
        game.pasteChat(winOn(23, "지영", 1) + winOn(24, "지영", 1));
        QVERIFY(game.text("unposted").startsWith("금요일 결과가 대화에 아직 없습니다."));
        QVERIFY(game.find("weekTable")->accessibleDescription().endsWith(game.text("unposted")));
        game.pasteChat(mine + '\n' + winOn(24, "지영", 1));
        QVERIFY(game.find("weekTable") && !game.find("unposted"));
    }

    void aScreenReaderGetsTheNameOnceAndOnlyDaysThatHaveCome()
    {
        const TestWindow game;
        game.pasteChat(winOn(23, "지영", 1) + winOn(24, "지영", 1));
        const QAbstractItemModel *model = game.find<QTableView>("weekTable")->model();
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(0, column).data(Qt::AccessibleTextRole).toString();
        QCOMPARE(cells.join('|'),
                 "순위 1|지영|월 없음|화 없음|수 97.5%|목 97.5%|금 없음|||건넌 날 2|기억률 97.5%");
    }

    void onMondayTheChampionIsNamedAndWearsACrownAndTheWeekStands()
    {
        TestWindow game;
        QVERIFY(!game.find("championButton"));
        crossTodaysBridge(game);
        game.pasteChat(winOn(24, "R&B", 0, "2AAA") + winOn(25, "하은", 9, "3BBB"));
        QCOMPARE(game.text("timeLeft"), "3일 남음");
        game.now = game.now.addDays(3);
        game.relaunch();
        QCOMPARE(game.text("championButton"), "지난주 챔피언: R&&B · 내 순위 2위");
        game.click("championButton");
        QVERIFY(game.find("podium") && game.text("timeLeft") == "마감");
        game.click("copyButton");
        QVERIFY(QApplication::clipboard()->text().contains("\n👑 챔피언: 「R&B」\n1위 「R&B」"));
        QVERIFY(game.notices().startsWith("순위를 복사했습니다"));

        game.game->saved.openDay({2026, 12, 21});
        game.settle();
        game.type(lettersOf(game.match().game.bridge()));
        game.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(game.rowsOf("weekTable").at(1), "2 나 마감 후 – – – 90.0% – – 1 90.0%");

        game.pasteChat(winOn(28, "새 이름", 0, "2AAA"));
        game.type(lettersOf(game.match().game.bridge()));
        const auto isFirstCrowned = [&](const char *table) {
            return game.find<QTableView>(table)
                ->model()
                ->index(0, 1)
                .data(RankingModel::CrownRole)
                .toBool();
        };
        QVERIFY(isFirstCrowned("rankingTable"));
        game.trigger("friends");
        QVERIFY(isFirstCrowned("weekTable"));
        game.window().resize(game.window().minimumSize());
        game.settle();
        QVERIFY(!game.find("podium"));
    }

    void myOtherComputerFillsMyRowButGivesNoStreakAndANamesakeIsPointedOut()
    {
        const TestWindow game;
        game.game->settings.setName("민수");
        crossTodaysBridge(game);
        game.pasteChat(winOn(23, "민수", 0, "2AAA") + winOn(24, "민수", 0, "2AAA"));
        QCOMPARE(game.rowsOf("weekTable"), QStringList{"1 나 – – 100% 100% 90.0% 3 98.8%"});
        QCOMPARE(game.game->achievements.current().streak().current, 1);
        QVERIFY(!game.text("note").contains("내 이름"));
        game.pasteChat(winOn(24, "민수", 0, "2AAA") + winOn(25, "민수", 0, "2AAA"));
        QVERIFY(game.rowsOf("weekTable").first().startsWith("1 민수 (2AAA)"));
        QVERIFY(game.text("note").contains("게임 › 내 이름"));
    }

    void escSkipsTheNameAndAPastedChatIsNoName_data()
    {
        QTest::addColumn<bool>("pastes");
        QTest::newRow("Esc") << false;
        QTest::newRow("the chat") << true;
    }

    void escSkipsTheNameAndAPastedChatIsNoName()
    {
        QFETCH(bool, pastes);
        const TestWindow game;
        crossTodaysBridge(game);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QVERIFY(game.find("ownName")->hasFocus());
        pastes ? game.pasteChat(QApplication::clipboard()->text()) : game.press(Qt::Key_Escape);
        QVERIFY(!game.find("ownName") && !game.find("rankingTable") && game.find("textMap"));
        QCOMPARE(game.notices() == "내 결과 1개", pastes);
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

    void theFirstCopyOffersANameOnce()
    {
        TestWindow game;
        crossTodaysBridge(game);
        game.press(Qt::Key_Return);
        const QString tag = game.game->settings.tag();
        QVERIFY(QApplication::clipboard()->text().contains("\n(" + tag + ") 🏁 4번"));
        game.type("quad");
        game.press(Qt::Key_Return);
        QVERIFY(QApplication::clipboard()->text().contains("\n「quad」(" + tag + ") 🏁 4번"));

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
