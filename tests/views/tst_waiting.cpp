#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/storebrake.h"
#include "tests/support/testwindow.h"
#include "views/start/startpage.h"

#include <QMenuBar>
#include <QProgressBar>

namespace {

/// The store answers nothing while this lives, and everything when it ends.
class Stall
{
public:
    explicit Stall(TestWindow &game)
        : m_game(game)
        , m_brake(game.game->store)
    {
        game.settlesStore = false;
    }
    ~Stall()
    {
        m_brake.reset();
        m_game.settlesStore = true;
        m_game.settle();
    }
    Q_DISABLE_COPY_MOVE(Stall)

private:
    TestWindow &m_game;
    std::optional<StoreBrake> m_brake;
};

} // namespace

class TestWaiting : public QObject
{
    Q_OBJECT

private slots:
    void aQuickLaunchShowsNothingBeforeTheGameAndDropsEarlyKeys()
    {
        TestWindow game("U");
        game.start(5);
        game.type("U");
        game.close();
        game.game = std::make_unique<DesktopGame>(Options(), game.paths, game.hostName, game.maker,
                                                  Sounds::Player());
        QTest::keyClick(game.window().windowHandle(), Qt::Key_U);
        QVERIFY(!game.find("workLabel"));
        game.settle();
        QCOMPARE(game.commands(), "U");
        QVERIFY(!game.window().findChild<StartPage *>());
    }

    void aLongUpgradeSaysSoAndNoMenuItemCrashesIt()
    {
        TestWindow game;
        game.close();
        QDir().mkpath(QFileInfo(game.paths.games).path());
        QVERIFY(overwrite(game.paths.games, fixture("games-v2.sqlite3")));
        std::optional<ForeignLock> lock(game.paths.games); // It makes the upgrade last.
        game.game = std::make_unique<DesktopGame>(Options(), game.paths, game.hostName, game.maker,
                                                  Sounds::Player());
        for (const char *name : {"paste", "copyCode", "review", "copy", "friends"})
            game.action(name)->trigger();
        QTRY_COMPARE(game.text("workLabel"), "기록을 새 버전에 맞게 바꾸고 있습니다…");
        QCOMPARE(game.find<QProgressBar>()->maximum(), 0);
        lock.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!game.find("workLabel"), 30'000);
    }

    void keysClicksAndMenusAreAllIgnoredAndTheWindowSaysSo()
    {
        TestWindow game("U");
        game.start(5);
        game.type("U");
        {
            const Stall stall(game);
            game.press(Qt::Key_T, Qt::ControlModifier);
            game.type("D");
            game.click("upButton");
            game.press(Qt::Key_N, Qt::ControlModifier);
            QMenuBar *menus = game.window().menuBar();
            game.clickAt(menus->actionGeometry(menus->actions().first()).center());
            QVERIFY(!QApplication::activePopupWidget());
            QCOMPARE(game.commands(), "U");
            QTRY_COMPARE(game.text("workLabel"), "잠시 기다려주세요…");
        }
        QVERIFY(game.match().day && !game.find("workLabel"));
        QCOMPARE(game.commands(), "");
    }

    void ofTheDailyAndThenStartOnlyTheDailyBegins()
    {
        TestWindow game;
        {
            const Stall stall(game);
            game.click("dailyButton");
            game.click("startButton");
            QVERIFY(!game.game->controller.match());
        }
        QVERIFY(game.match().day);
    }

    void aPasteInMidGameHoldsUpNoMoveAndAHeldKeyIsOneMove()
    {
        TestWindow game("U");
        game.start(12);
        {
            const Stall stall(game);
            game.type("U");
            game.pasteChat(sharedWin("지영", BridgeCode(12, 1), 1));
            game.type("U");
            for (int repeat = 0; repeat < 8; ++repeat)
                QTest::simulateEvent(QApplication::focusWidget(), true, Qt::Key_U, {}, "u", true);
            game.click("downButton");
            QCOMPARE(game.commands(), "UUD");
        }
        QCOMPARE(lettersOf(lastPlayedIn(Archive(game.paths.games))->game.commands()), "UUD");
    }

    void closingAndCancellingWork()
    {
        TestWindow game;
        game.trigger("code");
        game.type("3000-00v0");
        const Stall stall(game);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Escape);
        QVERIFY(!game.find("codeEdit"));

        QPromise<void> rescue;
        rescue.start();
        emit game.game->store.workStarted(Work::Rescue, rescue.future());
        for (int tabs = 0; tabs < 20 && !game.find("cancelButton")->hasFocus(); ++tabs)
            game.press(Qt::Key_Tab);
        game.press(Qt::Key_Space);
        QVERIFY(rescue.isCanceled());

        game.window().setCloseGuard({}); // It would wait for the stalled store.
        game.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!game.window().isVisible());
    }

    void aFilterChosenDuringAnExportLeavesButtonAndRowsAgreeing()
    {
        const ScratchStore stick;
        TestWindow game("U");
        game.start(3);
        game.type("UUU");
        game.openHistory();
        const QString all = game.text("filterButton");
        const Stall stall(game);
        game.game->records.exportTo(stick.path());
        game.trigger("partyGames");
        QCOMPARE(game.text("filterButton"), all);
        QVERIFY(game.find("historyList") && game.action("allGames")->isChecked());
    }

    void aGameThatIsResumedLateLeavesThePartyDialogOpen()
    {
        TestWindow game("U");
        game.start(5);
        game.type("U");
        game.close();
        {
            const ForeignLock lock(game.paths.games);
            game.relaunch();
            game.trigger("party");
            game.type("ann");
        }
        QTRY_VERIFY_WITH_TIMEOUT(game.game->controller.match(), 30'000);
        QCOMPARE(game.text("nameEdit"), "ann");
    }
};

REGISTER_TEST(TestWaiting)
#include "tst_waiting.moc"
