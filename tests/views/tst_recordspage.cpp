#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"

#include <QHeaderView>
#include <QListView>
#include <QTabBar>
#include <QTableView>

namespace {

void playCode(const TestWindow &game, const QString &code, const QString &keys)
{
    game.openCode(code);
    game.type(keys);
}

QString historyRow(const TestWindow &game, int row)
{
    return game.find<QListView>("historyList")->model()->index(row, 0).data().toString();
}

} // namespace

class TestRecordsPage : public QObject
{
    Q_OBJECT

private slots:
    void theEmptyStateSaysWhatToDo()
    {
        const TestWindow game;
        game.openHistory();
        QCOMPARE(game.text("emptyHeading"), "아직 기록이 없습니다");
        game.press(Qt::Key_Return);
        QVERIFY(game.find("lengthBox")->hasFocus());
    }

    void theRecordsShowWhatWasPlayed()
    {
        const TestWindow game;
        playCode(game, "3000-00V0", "URDUU");
        playCode(game, "A15N-M7ZR", "DRDRUUDDUDUDDU");
        playCode(game, "A15N-M7ZR", "UUDDUDUDDU");
        game.openHistory();
        QCOMPARE(game.text("gamesFigure") + game.text("rateFigure") + game.text("longestFigure")
                     + game.text("streakFigure"),
                 "2기록 부족3칸0일");
        QVERIFY(historyRow(game, 0).contains("연습"));
        QVERIFY(!historyRow(game, 1).contains("연습"));
        QVERIFY(historyRow(game, 1).contains("오늘 " + game.now.toLocalTime().toString("HH:mm")));
        QCOMPARE(game.find("gamesCard")->accessibleName(), "2 · " + game.text("gamesCaption"));
    }

    void theFocusFollowsATabToWhatIsThereNow()
    {
        SKIP_WITHOUT_OWN_HOME();
        const TestWindow game("U");
        game.openHistory();
        game.find<QTabBar>()->setCurrentIndex(2);
        QCOMPARE(QApplication::focusWidget(), game.find("monthGrid"));
        const ScratchStore other;
        other.fill(manyWins(1));
        game.trigger("import");
        game.chooseFile(other.path());
        QTRY_VERIFY(!game.game->store.isWorking());
        game.settle();
        game.find<QTabBar>()->setCurrentIndex(1);
        QVERIFY(game.find("historyList") && game.find("historyList")->hasFocus());
    }

    void gamesAreFilteredByKind()
    {
        const TestWindow game;
        playCode(game, "3000-00V0", "DUU");
        playCode(game, "3000-00V0", "UR");
        playCode(game, "CKAA-B9VY", "DQ");
        game.startParty(5, {"가", "나"});
        game.openHistory();
        const QList<std::tuple<QString, int, QString>> kinds = {
            {"classic", 1, "3칸 · 한 번에 성공"},
            {"daily", 1, "12월 25일의 다리"},
            {"party", 1, "여럿이 함께"},
            {"practice", 1, "연습"},
            {"unfinished", 2, "진행 중 · 1차 시도"},
            {"all", 4, "가"}};
        for (const auto &[kind, rows, first] : kinds) {
            game.trigger(kind + "Games");
            QCOMPARE(game.find<QListView>("historyList")->model()->rowCount(), rows);
            QVERIFY2(historyRow(game, 0).contains(first), qPrintable(historyRow(game, 0)));
        }
    }

    void anUnfinishedGameIsResumedFromItsRow()
    {
        const TestWindow game;
        playCode(game, "A15N-M7ZR", "UU");
        game.openHistory();
        const auto *list = game.find<QListView>("historyList");
        const QRect row = list->visualRect(list->currentIndex());
        game.clickAt(
            list->viewport()->mapTo(&game.window(), QPoint(row.right() - 40, row.center().y())));
        QCOMPARE(game.text("progress"), "2 / 10칸");
    }

    void theHistoryResumesAnUnfinishedGameAndReviewsAFinishedOne()
    {
        const TestWindow game;
        playCode(game, "A15N-M7ZR", "UU");
        game.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!QApplication::activeModalWidget());
        playCode(game, "3000-00V0", "DDQ");
        game.openHistory();
        QVERIFY(!game.find("resumeButton")->isEnabled());
        game.press(Qt::Key_Return);
        QCOMPARE(game.grid(), (QStringList{"   ", "OX "}));
        game.press(Qt::Key_Escape);
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        game.type("D");
        QCOMPARE(game.commands(), "UUD");
    }

    void theLadderShowsEachLengthAndStartsIt()
    {
        TestWindow game;
        playCode(game, "3000-00V0", "URDUU");
        QCOMPARE(game.text("remark"), "다음 메달은 4칸");
        playCode(game, "A15N-M7ZR", "DRDRUUDDUDUDDU");
        game.relaunch(); // So that the medals come from the file.
        game.trigger("records");
        const auto rung = [&](int length) {
            return game.find<QListView>("ladder")
                ->model()
                ->index(length - 3, 0)
                .data(Qt::AccessibleTextRole);
        };
        QCOMPARE(game.text("medalCount"), "메달 1 / 18");
        QCOMPARE(rung(3), "3칸 · 1판 중 1판 성공 · 기억률 100% (1/1) · 메달 획득");
        QCOMPARE(rung(10), "10칸 · 1판 중 1판 성공 · 기억률 50.0% (1/2) · 메달 없음");
        QCOMPARE(game.text("tryButton"), "4칸 도전");
        game.press(Qt::Key_Right);
        QCOMPARE(game.text("rungFigures"), "5칸 · 미도전");
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("progress"), "0 / 5칸");
    }

    void theEighteenthMedalIsAnnounced()
    {
        const TestWindow game;
        for (int length = 20; length >= 3; --length) {
            const BridgeCode code(length, 0);
            playCode(game, code.toString(), lettersOf(code.bridge()));
            QCOMPARE(game.text("honours"),
                     length > 3 ? QString("%1칸 첫 메달!").arg(length) : "메달 18개 완성!");
        }
    }

    void weeksBeginOnMondayInKoreaAndFewRecallsGiveNoRate()
    {
        TestWindow game;
        const QDateTime weekStart = QDateTime::fromString("2026-12-21T00:00:00+09:00", Qt::ISODate);
        for (const auto &[seconds, falls] : {std::pair(-8 * 86'400, 5), {-1, 40}, {0, 50}}) {
            game.now = weekStart.addSecs(seconds);
            saveNow(Archive(game.paths.games),
                    wonAfter(game.maker.fromCode(BridgeCode(5, falls)), falls));
        }
        game.relaunch();
        game.trigger("records");
        const QAbstractItemModel *weeks = game.find<QListView>("weekChart")->model();
        const auto spoken = [&](int row) {
            return weeks->index(row, 0).data(Qt::AccessibleTextRole);
        };
        QCOMPARE(weeks->rowCount(), 3); // None before the first game.
        QCOMPARE(spoken(0), "12월 7일 ~ 12월 13일 · 기록 부족");
        QCOMPARE(spoken(1), "12월 14일 ~ 12월 20일 · 기억률 2.5% (1/40)");
        QCOMPARE(game.text("rateFigure") + ' ' + game.text("rateCaption"), "2.0% 이번 주 기억률");
    }

    void keysOnTheRecordsAreNoMoves()
    {
        const TestWindow game;
        playCode(game, "A15N-M7ZR", "U");
        game.openHistory();
        game.type("U");
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Escape);
        game.type("U");
        QCOMPARE(game.commands(), "UU");
    }

    void deletingAsksFirst()
    {
        const TestWindow game;
        playCode(game, "3000-00V0", "DUU");
        game.openHistory();
        game.trigger("erase");
        game.press(Qt::Key_Return);
        QVERIFY(game.find("historyList"));

        game.trigger("erase");
        game.answer("삭제");
        QCOMPARE(game.text("gamesFigure"), "0");
        QVERIFY(!lastPlayedIn(Archive(game.paths.games)));
    }

    void practiceIsNotReviewedWhileTheFirstPlayMayBeUnfinished()
    {
        const ScratchStore store;
        const BridgeCode code = Input::code("3000-00V0");
        const MatchMaker maker = testMaker();
        Match practice = withCommands(maker.fromCode(code), "DUU");
        practice.isPractice = true;
        store.fill({withCommands(maker.fromCode(code), "DDR"), practice});
        TestWindow game;
        game.paths.games = store.path();
        game.relaunch();
        game.openHistory();
        game.click("reviewButton");
        QCOMPARE(game.notices(), "[ERROR] 이 다리에서 처음 시작한 게임을 먼저 끝내주세요.");
        const ForeignLock lock(store.path());
        game.click("reviewButton");
        QVERIFY(game.notices().startsWith("[ERROR] 기록 파일을 사용 중입니다."));
        QVERIFY(game.find("historyList"));
    }
};

REGISTER_TEST(TestRecordsPage)
#include "tst_recordspage.moc"
