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

void openRecords(const TestWindow &game)
{
    game.press(Qt::Key_R, Qt::ControlModifier);
}

QString historyRow(const TestWindow &game, int row)
{
    return game.find<QListView>()->model()->index(row, 0).data().toString();
}

} // namespace

class TestRecordsPage : public QObject
{
    Q_OBJECT

private slots:
    void theEmptyStateSaysWhatToDo()
    {
        const TestWindow game;
        game.click("recordsButton");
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
        openRecords(game);
        QCOMPARE(game.text("gamesFigure") + game.text("perfectFigure") + game.text("longestFigure")
                     + game.text("streakFigure"),
                 "250%3칸0일");
        QVERIFY(historyRow(game, 0).contains("연습"));
        QVERIFY(!historyRow(game, 1).contains("연습"));
        QVERIFY(historyRow(game, 1).contains("오늘 " + game.now.toLocalTime().toString("HH:mm")));
        game.find<QTabBar>()->setCurrentIndex(1);
        QCOMPARE(game.text("slipsInWords"), "오래된 순: 0, 1");
        QStringList cells;
        for (int cell = 0; cell < 12; ++cell)
            cells << game.table()->model()->index(cell / 6, cell % 6).data().toString();
        QCOMPARE(cells.join(' '), "3 1 1 100% 2.0 2.5 10 1 1 0% 3.0 6.0");
    }

    void theFocusFollowsATabToWhatIsThereNow()
    {
        const TestWindow game("U");
        openRecords(game);
        game.find<QTabBar>()->setCurrentIndex(2);
        QCOMPARE(QApplication::focusWidget(), game.find("monthGrid"));
        const ScratchStore other;
        other.fill(manyWins(1));
        game.trigger("import");
        game.chooseFile(other.path());
        QTRY_VERIFY(!game.game->store.isWorking());
        game.settle();
        game.find<QTabBar>()->setCurrentIndex(0);
        QVERIFY(game.find("historyList") && game.find("historyList")->hasFocus());
    }

    void gamesAreFilteredByKind()
    {
        const TestWindow game;
        playCode(game, "3000-00V0", "DUU");
        playCode(game, "3000-00V0", "UR");
        playCode(game, "CKAA-B9VY", "DQ");
        game.startParty(5, {"가", "나"});
        openRecords(game);
        const QList<std::tuple<QString, int, QString>> kinds = {
            {"classic", 1, "3칸 · 1번 만에 성공"},
            {"daily", 1, "12월 25일의 다리"},
            {"party", 1, "여럿이 함께"},
            {"practice", 1, "연습"},
            {"unfinished", 2, "진행 중 · 1차 시도"},
            {"all", 4, "가"}};
        for (const auto &[kind, rows, first] : kinds) {
            game.trigger(kind + "Games");
            QCOMPARE(game.find<QListView>()->model()->rowCount(), rows);
            QVERIFY2(historyRow(game, 0).contains(first), qPrintable(historyRow(game, 0)));
        }
    }

    void anUnfinishedGameIsResumedFromItsRow()
    {
        const TestWindow game;
        playCode(game, "A15N-M7ZR", "UU");
        openRecords(game);
        const auto *list = game.find<QListView>();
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
        openRecords(game);
        QVERIFY(!game.find("resumeButton")->isEnabled());
        game.press(Qt::Key_Return);
        QCOMPARE(game.grid(), (QStringList{"   ", "OX "}));
        game.press(Qt::Key_Escape);
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        game.type("D");
        QCOMPARE(game.commands(), "UUD");
    }

    void noHeadingIsClippedInTheSmallestWindow()
    {
        const TestWindow game;
        for (int length = 3; length <= 12; ++length)
            playCode(game, BridgeCode(length, 0).toString(),
                     lettersOf(BridgeCode(length, 0).bridge()));
        game.window().resize(800, 520);
        openRecords(game);
        game.find<QTabBar>()->setCurrentIndex(1);
        for (const QString language : {"english", "korean"}) {
            game.action(language)->trigger();
            game.settle();
            const QHeaderView *header = game.table()->horizontalHeader();
            QCOMPARE_LE(header->length(), header->width());
            for (int column = 0; column < header->count(); ++column)
                QCOMPARE_GE(header->sectionSize(column), header->sectionSizeHint(column));
        }
    }

    void keysOnTheRecordsAreNoMoves()
    {
        const TestWindow game;
        playCode(game, "A15N-M7ZR", "U");
        openRecords(game);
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
        openRecords(game);
        game.trigger("erase");
        game.press(Qt::Key_Return);
        QVERIFY(game.find("historyList"));

        game.trigger("erase");
        game.answer("지우기");
        QVERIFY(game.find("emptyHeading") && game.find("firstGameButton")->hasFocus());
        QVERIFY(!Archive(game.paths.games).lastPlayed());
    }

    void practiceIsNotReviewedWhileTheFirstPlayMayBeUnfinished()
    {
        const ScratchStore store;
        const BridgeCode code = BridgeCode::parse("3000-00V0");
        const MatchMaker maker = testMaker();
        Match practice = withCommands(maker.fromCode(code), "DUU");
        practice.isReplay = true;
        store.fill({withCommands(maker.fromCode(code), "DDR"), practice});
        TestWindow game;
        game.paths.games = store.path();
        game.relaunch();
        game.trigger("records");
        game.click("reviewButton");
        QCOMPARE(game.notices(), "[ERROR] 이 다리에서 처음 시작한 게임을 먼저 끝내주세요.");
        const ForeignLock lock(store.path());
        game.click("reviewButton");
        QVERIFY(game.notices().startsWith("[ERROR] 기록 파일이 사용 중입니다."));
        QVERIFY(game.find("historyList"));
    }
};

REGISTER_TEST(TestRecordsPage)
#include "tst_recordspage.moc"
