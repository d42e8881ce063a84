#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"

#include <QClipboard>
#include <QTableView>

namespace {

const QString friendsResult = "[민수] 다리 건너기 · 12월 25일의 다리 · 12칸\n🏁 4번 만에 성공\n불운 "
                              "2 · 기억 실수 1\n코드: CKAA-B9VY";

void win(const TestWindow &game)
{
    game.type(lettersOf(game.match().game.bridge()).mid(game.match().game.trail().crossed()));
}

void pasteOnTheStartPage(const TestWindow &game, const QString &text)
{
    game.trigger("newGame");
    game.pasteChat(text);
}

QString currentDay(const TestWindow &game)
{
    return game.find<QTableView>("monthGrid")
        ->currentIndex()
        .data(Qt::AccessibleTextRole)
        .toString();
}

} // namespace

class TestDaily : public QObject
{
    Q_OBJECT

private slots:
    void theCardFollowsTheDayAndTheStreak()
    {
        TestWindow game;
        const QRect card = game.placeOf("dailyButton");
        QCOMPARE(game.text("dayTitle"), "12월 25일의 다리");
        QCOMPARE(game.text("dailyButton"), "오늘의 다리 건너기");
        game.click("dailyButton");
        game.type("U");
        game.trigger("newGame");
        QCOMPARE(game.text("dailyButton"), "오늘의 다리 이어 하기");
        game.click("dailyButton");
        win(game);
        QCOMPARE(game.text("honours"), "12칸 첫 메달!");
        game.trigger("newGame");
        QCOMPARE(game.text("dailyButton"), "오늘의 결과 보기");
        QCOMPARE(game.placeOf("dailyButton"), card);
        const QDateTime midnight = QDateTime::fromString("2026-12-25T15:00:00Z", Qt::ISODate);
        const QString time = midnight.toLocalTime().toString("HH:mm");
        QVERIFY(game.text("dailyNote").contains(time == "00:00" ? "자정" : time));

        game.now = midnight;
        game.press(Qt::Key_Shift);
        QCOMPARE(game.text("dayTitle"), "12월 26일의 다리");
        QCOMPARE(game.text("streak"), "");
        QVERIFY(game.find("lengthBox")->hasFocus());
        game.click("dailyButton");
        win(game);
        game.trigger("newGame");
        QVERIFY(game.find("dailyButton")
                    ->accessibleDescription()
                    .contains("12월 26일의 다리 · 2일 연속"));
    }

    void aDailyLeftOvernightKeepsItsDateAndLeadsToTodays()
    {
        TestWindow game;
        game.trigger("daily");
        game.type("U");
        QVERIFY(!game.find("todayButton"));
        game.now = game.now.addDays(1);
        game.relaunch();
        QVERIFY(game.text("occasion").startsWith("12월 25일의 다리"));
        win(game);
        QCOMPARE(game.game->achievements.current().streak().current, 1);
        game.click("todayButton");
        QVERIFY(game.text("occasion").startsWith("12월 26일의 다리"));
    }

    void aPastDayOffersTodaysResultOnceThereIsOne()
    {
        const TestWindow game;
        for (const char *offer : {"오늘의 다리 건너기", "오늘의 결과 보기"}) {
            game.game->saved.openDay({2026, 12, 24});
            game.settle();
            QCOMPARE(game.text("todayButton"), offer);
            game.click("todayButton");
            win(game);
        }
    }

    void theCalendarsWeekStartsOnMondayAsTheLeaguesDoes()
    {
        const TestWindow game;
        game.click("calendarButton");
        QCOMPARE(game.find<QTableView>("monthGrid")->model()->headerData(0, Qt::Horizontal), "월");
    }

    void theChosenDayHasRoundCorners()
    {
        const TestWindow game;
        game.click("calendarButton");
        const auto *grid = qobject_cast<QTableView *>(QApplication::focusWidget());
        const QPoint corner = grid->visualRect(grid->currentIndex()).topLeft();
        QCOMPARE_NE(grid->viewport()->grab().toImage().pixelColor(corner),
                    grid->palette().color(QPalette::Highlight));
    }

    void theCalendarPlaysAPastDayByKeyboardAndOffersNoFutureOne()
    {
        const TestWindow game;
        game.click("calendarButton");
        game.press(Qt::Key_Right);
        QCOMPARE(currentDay(game), "12월 25일 · 오늘 · 미도전");
        game.press(Qt::Key_PageUp);
        QCOMPARE(game.text("monthTitle"), "2026년 11월");
        game.press(Qt::Key_PageDown);
        game.press(Qt::Key_Left);
        game.press(Qt::Key_Return);
        win(game);
        QCOMPARE(game.text("honours"), "지난 다리 성공 (연속 기록 제외) · 12칸 첫 메달!");
        game.trigger("calendar");
        game.press(Qt::Key_Left);
        QCOMPARE(currentDay(game), "12월 24일 · 지난 다리 성공");
        game.click("dayButton");
        QCOMPARE(game.text("verdict"), "게임 성공 여부 : 성공");
        game.game->saved.openDay({2026, 12, 26});
        QCOMPARE(game.notices(), errorText(Errors::FutureDay));
    }

    void aFriendsDailyIsThatDaysResultAndIsComparedAfterARestart()
    {
        TestWindow game;
        pasteOnTheStartPage(game, friendsResult);
        game.type("DR");
        game.relaunch();
        win(game);
        QCOMPARE(game.text("comparison"), "내가 이겼습니다 · 기억 실수가 더 적습니다");
        QCOMPARE(game.game->achievements.current().streak().current, 1);
        const QAbstractItemModel *table = game.find<QTableView>("rankingTable")->model();
        QCOMPARE(table->index(1, 3).data(Qt::AccessibleTextRole), "기억 실수 1");
        game.click("copyButton");
        QCOMPARE(game.text("copyButton"), "복사 완료 ✓");
    }

    void aResultForAFinishedBridgeOpensTheFirstPlay()
    {
        TestWindow game;
        game.trigger("daily");
        game.type("DQ");
        pasteOnTheStartPage(game, "CKAA-B9VY");
        win(game);
        game.trigger("newGame");
        game.start(5);
        game.type("U");
        const QUuid unfinished = game.match().id;
        pasteOnTheStartPage(game, friendsResult);
        QCOMPARE(game.commands(), "DQ");
        QCOMPARE(game.text("comparison"), "친구가 이겼습니다 · 한 사람만 건넜습니다");
        game.relaunch();
        QCOMPARE(game.match().id, unfinished);
    }

    void aSecondPlayIsPracticeEverywhereEvenAfterErasing()
    {
        const TestWindow game;
        game.trigger("daily");
        game.type("DQ");
        QVERIFY(!game.text("occasion").contains("연습"));
        for (const bool erased : {false, true}) {
            if (erased) {
                game.game->records.erase();
                game.settle();
                QCOMPARE(game.text("gamesFigure"), "0");
                pasteOnTheStartPage(game, friendsResult);
                QCOMPARE(game.game->controller.match().has_value(), false);
            }
            pasteOnTheStartPage(game, "CKAA-B9VY");
            QVERIFY(game.text("occasion").contains("연습"));
            win(game);
            QVERIFY(!game.find("medal") && !game.find("comparison")
                    && game.text("honours").startsWith("연습"));
            game.trigger("copy");
            QVERIFY(QApplication::clipboard()->text().contains("연습")
                    && !QApplication::clipboard()->text().contains("완벽"));
            QCOMPARE(game.game->achievements.current().streak().best, 0);
        }
    }

    void noRouteShowsAnUnfinishedGamesEarlierAttempts()
    {
        const TestWindow game;
        game.trigger("daily");
        game.type("UDDR");
        pasteOnTheStartPage(game, "CKAA-B9VY");
        QCOMPARE(game.commands(), "UDDR");
        QVERIFY(!game.action("review")->isEnabled() && !game.action("copy")->isEnabled());
        game.openHistory();
        QVERIFY(!game.find("reviewButton")->isEnabled());
        game.game->records.reviewRow(0);
        game.settle();
        QCOMPARE(game.notices(), errorText(Errors::Unfinished));

        // The first release could have left a finished practice beside it.
        saveNow(Archive(game.paths.games), wonAfter(game.maker.daily(), 0));
        game.openHistory();
        game.press(Qt::Key_Return);
        QVERIFY(game.notices().startsWith("[ERROR] 이 다리에서") && !game.find("attemptList"));
    }

    void aNewMedalIsAnnouncedAndTheNextIsNamed()
    {
        const TestWindow game;
        for (const auto &[length, honours] : {std::pair(5, "5칸 첫 메달!"),
                                              {4, "4칸 첫 메달!"},
                                              {5, "(no honours in sight)"},
                                              {7, "7칸 첫 메달!"}}) {
            game.start(length);
            win(game);
            QCOMPARE(game.text("honours"), honours);
            game.trigger("newGame");
        }
        QVERIFY(game.text("toBeat").endsWith("다음 메달은 8칸"));
    }

    void aFallWarnsOfTheStreakAndTheSeventhDayIsCelebrated()
    {
        TestWindow game;
        for (int day = 0; day < 7; ++day) {
            game.now = game.now.addDays(1);
            game.trigger("daily");
            game.type(lettersOf(game.match().game.bridge())[0] == 'U' ? "D" : "U");
            QCOMPARE(game.text("warning"),
                     day < 2 ? "" : QString("종료하면 %1일 연속이 끊깁니다.").arg(day));
            game.type("R");
            win(game);
            QCOMPARE(game.text("honours").contains("달성"), day == 6);
        }
        game.press(Qt::Key_Return);
        QVERIFY(QApplication::clipboard()->text().contains("2번 만에 성공 · 7일 연속"));
    }
};

REGISTER_TEST(TestDaily)
#include "tst_daily.moc"
