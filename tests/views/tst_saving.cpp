#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/storebrake.h"
#include "tests/support/testwindow.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QMessageBox>
#include <QProgressBar>

namespace {

int historyRows(const TestWindow &game)
{
    const auto *list = game.find<QAbstractItemView>("historyList");
    return list ? list->model()->rowCount() : 0;
}

QString lastSaved(const QString &path)
{
    return lettersOf(lastPlayedIn(Archive(path)).value().game.commands());
}

/// Wins a game while the file is locked, and asks the window to close.
std::unique_ptr<ForeignLock> closeWithAWinUnsaved(const TestWindow &game)
{
    game.start(3);
    auto lock = std::make_unique<ForeignLock>(game.paths.games);
    game.type("UUU");
    game.window().close();
    game.settle();
    return lock;
}

} // namespace

class TestSaving : public QObject
{
    Q_OBJECT

private slots:
    void recordsMoveToAnotherComputerByTheMenu()
    {
        SKIP_WITHOUT_OWN_HOME();
        const ScratchStore stick;
        {
            const TestWindow home("U");
            home.start(3);
            home.type("UUU");
            home.trigger("records");
            home.trigger("export");
            home.chooseFile(stick.path());
            QTRY_COMPARE(home.notices(), "게임 1판을 내보냈습니다.");
        }
        const TestWindow work;
        work.openHistory();
        work.trigger("import");
        work.chooseFile(stick.path());
        QTRY_COMPARE(historyRows(work), 1);
        QCOMPARE(work.notices(), "게임 1판을 가져왔습니다.");
    }

    void longWorkShowsProgressLetsPlayGoOnAndCanBeCancelled()
    {
        SKIP_WITHOUT_OWN_HOME();
        const ScratchStore other;
        other.fill(manyWins(50));
        TestWindow game("U");
        game.start(5);
        game.type("U");
        game.trigger("records");
        std::optional<StoreBrake> brake(game.game->store);
        game.settlesStore = false;
        game.trigger("import");
        game.chooseFile(other.path());
        QVERIFY(game.find<QProgressBar>());
        game.click("cancelButton");
        game.press(Qt::Key_Escape);
        game.type("U");
        brake.reset();
        QTRY_VERIFY(!game.find<QProgressBar>());
        QTRY_COMPARE(lastSaved(game.paths.games), "UU");
        QCOMPARE(historyIn(Archive(game.paths.games)).size(), 1);
    }

    void aRescueSaysHowManyGamesItSavedAndResumesTheLast()
    {
        TestWindow game("U");
        game.start(5);
        game.type("UU");
        game.close();
        Connection(game.paths.games).run("DROP TABLE results");
        game.relaunch();
        QTRY_VERIFY(game.game->controller.match());
        QCOMPARE(game.commands(), "UU");
        QVERIFY(game.notices().contains("1판을 복구")
                && game.notices().endsWith("games.damaged-1.sqlite3"));
    }

    void damageFoundWhileTheRecordsAreOpenRefreshesThem()
    {
        const ScratchStore damaged;
        damaged.fill(manyWins(7));
        damaged.sql("DROP INDEX games_by_code");
        const TestWindow game("U");
        game.start(3);
        game.type("U");
        game.openHistory();
        QVERIFY(overwrite(game.paths.games, contentsOf(damaged.path())));
        QTRY_COMPARE_WITH_TIMEOUT(historyRows(game), 8, 30'000);
    }

    void aLockAcrossTheLaunchOnlyDelaysTheGame_data()
    {
        QTest::addColumn<bool>("daily");
        QTest::newRow("a plain launch") << false;
        QTest::newRow("--daily") << true;
    }

    void aLockAcrossTheLaunchOnlyDelaysTheGame()
    {
        QFETCH(bool, daily);
        TestWindow game;
        game.trigger("daily");
        game.type("U");
        game.close();
        {
            const ForeignLock lock(game.paths.games);
            game.relaunch({.daily = daily});
        }
        QTRY_VERIFY_WITH_TIMEOUT(game.game->controller.match(), 30'000);
        QCOMPARE(game.commands(), "U");
        QCOMPARE(game.notices(), "");
    }

    void closingDuringALockCanWait()
    {
        const TestWindow game("U");
        auto lock = closeWithAWinUnsaved(game);
        game.answer("기다리기");
        QVERIFY(game.window().isVisible());
        lock.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!game.window().isVisible(), 30'000);
        QCOMPARE(lastSaved(game.paths.games), "UUU");
    }

    void closingDuringALockCanExport()
    {
        SKIP_WITHOUT_OWN_HOME();
        const ScratchStore stick;
        const TestWindow game("U");
        const auto lock = closeWithAWinUnsaved(game);
        game.answer("내보내기…");
        game.chooseFile(stick.path());
        QTRY_VERIFY(!game.window().isVisible());
        QCOMPARE(stick.games(), QStringList{"UUU"});
    }

    void closingDuringALockCanDiscard()
    {
        const TestWindow game("U");
        const auto lock = closeWithAWinUnsaved(game);
        game.answer("버리고 닫기");
        QVERIFY(!game.window().isVisible());
    }

    void erasingOffersAnExportAndEndsTheGameInPlay()
    {
        SKIP_WITHOUT_OWN_HOME();
        const ScratchStore stick;
        const TestWindow game("U");
        game.start(5);
        game.type("U");
        game.trigger("records");
        game.trigger("erase");
        game.answer("먼저 내보내기…");
        game.chooseFile(stick.path());
        QTRY_VERIFY(game.find<QMessageBox>());
        game.answer("삭제");
        game.game->records.importFrom(stick.path()); // The page still follows the records.
        game.press(Qt::Key_Tab, Qt::ControlModifier);
        QTRY_COMPARE(historyRows(game), 1);
        game.game->records.erase();
        game.settle();
        game.press(Qt::Key_Escape);
        QVERIFY(game.find("lengthBox") && !lastPlayedIn(Archive(game.paths.games)));
        QCOMPARE(stick.games(), QStringList{"U"});
    }

    void lookingAtTodaysResultLeavesTheGameToResume()
    {
        TestWindow game("U");
        game.trigger("daily");
        game.type("DQ");
        game.trigger("newGame");
        game.start(5);
        game.type("UU");
        game.trigger("daily");
        game.relaunch();
        QCOMPARE(game.commands(), "UU");
    }

    void aStalledDiskHoldsUpNoMoveAndClosingWaitsForIt()
    {
        TestWindow game("U");
        game.start(3);
        std::optional<StoreBrake> brake(game.game->store);
        game.settlesStore = false;
        game.type("DRUUU");
        QCOMPARE(game.text("verdict"), "게임 성공 여부 : 성공");
        QVERIFY(!QFile::exists(game.paths.games));
        brake.reset();
        game.close();
        QCOMPARE(lastSaved(game.paths.games), "DRUUU");
    }

    void aLockedDailyIsNeitherShownAsUnplayedNorStartedAgain()
    {
        TestWindow game;
        game.trigger("daily");
        game.type("U");
        game.close();
        const ForeignLock lock(game.paths.games);
        game.relaunch();
        QCOMPARE(game.text("dailyButton"), "오늘의 다리 열기");
        game.trigger("daily");
        game.trigger("daily");
        QVERIFY(!game.game->controller.match()
                && game.notices().startsWith(errorText(Errors::RecordsBusy)));
    }

    void aLongerCopyReplacesTheGameOnScreen()
    {
        const TestWindow game;
        game.openCode("A15N-M7ZR");
        game.type("U");
        const ScratchStore other;
        other.fill({withCommands(game.match(), "UDD")});
        game.game->records.importFrom(other.path());
        QTRY_COMPARE(game.text("progress"), "4 / 10칸");
        game.settle();
        game.type("UDUDDU");
        QVERIFY(!game.match().isPractice && game.match().game.isOver());
    }

    void anErasureEndsTheGameInEveryWindow()
    {
        const TestWindow game("U");
        game.start(5);
        game.type("U");
        QVERIFY(Archive(game.paths.games).erase());
        QTRY_VERIFY_WITH_TIMEOUT(game.find("lengthBox"), 30'000);
        QVERIFY(!lastPlayedIn(Archive(game.paths.games)));
    }

    void theHistoryKeepsItsPlaceWhenAnotherWindowMoves()
    {
        const ScratchStore store;
        store.fill(manyWins(5));
        TestWindow game;
        game.paths.games = store.path();
        game.relaunch();
        game.openHistory();
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Down);
        store.fill({shortMatch("D")});
        QTRY_COMPARE_WITH_TIMEOUT(historyRows(game), 6, 30'000);
        QCOMPARE(game.find<QAbstractItemView>("historyList")->currentIndex().row(), 3);
    }

    void anExportGetsItsSuffixAndAsksBeforeThatReplacesAFile()
    {
        SKIP_WITHOUT_OWN_HOME();
        const ScratchStore stick;
        const TestWindow game("U");
        game.start(3);
        game.type("UUU");
        game.trigger("records");
        const QString typed = stick.folder.filePath("기록 2026.12.26");
        QVERIFY(overwrite(typed + ".sqlite3", "precious"));
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(contentsOf(typed + ".sqlite3"), "precious");
            game.trigger("export");
            game.chooseFile(typed);
            game.answer(game.find<QMessageBox>()->button(answer)->text());
        }
        QTRY_VERIFY(game.notices().endsWith("내보냈습니다."));
        QCOMPARE(lastSaved(typed + ".sqlite3"), "UUU");
    }
};

REGISTER_TEST(TestSaving)
#include "tst_saving.moc"
