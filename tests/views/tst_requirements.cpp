#include "tests/support/registry.h"
#include "tests/support/testwindow.h"

#include <QAbstractButton>

/// The owner's requirements, one test to a line, played through the window.
class TestRequirements : public QObject
{
    Q_OBJECT

    const QString lengthError = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.";
    const QString movePrompt = "이동할 칸을 선택해주세요. (위: U, 아래: D)";
    const QString retryPrompt = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";

    std::unique_ptr<TestWindow> game;

    void play(const QString &keys) const
    {
        game->start(3);
        game->type(keys);
    }

    QString enabledButtons() const
    {
        QStringList enabled;
        for (const QString name : {"up", "down", "retry", "quit"}) {
            if (const QWidget *button = game->find(name + "Button"); button && button->isEnabled())
                enabled << name;
        }
        return enabled.join(' ');
    }

private slots:
    void init() { game = std::make_unique<TestWindow>("UDD"); }
    void cleanup() { game.reset(); }

    void greetsAndAsksForTheLength()
    {
        QCOMPARE(game->text("greeting"), "다리 건너기 게임을 시작합니다.");
        QCOMPARE(game->text("lengthPrompt"), "다리의 길이를 입력해주세요.");
        QCOMPARE(game->text("startButton"), "시작");
        QVERIFY(game->find("lengthBox")->hasFocus());
    }

    void buildsTwoRowsOfAnyLengthFromThreeToTwenty()
    {
        for (int length = 3; length <= 20; ++length) {
            game->start(length);
            QCOMPARE(game->grid(), QStringList(2, QString(length, ' ')));
            QCOMPARE(game->text("progress"), QString("0 / %1칸").arg(length));
            game->press(Qt::Key_N, Qt::ControlModifier);
        }
    }

    void aLengthOutOfRangeIsAnErrorAndIsAskedAgain()
    {
        game->start(21);
        QCOMPARE(game->notices(), lengthError);
        game->start(20);
        QCOMPARE(game->notices(), "");
        QCOMPARE(game->text("prompt"), movePrompt);
    }

    void aLengthThatIsNoNumberIsAnError()
    {
        game->type("a");
        game->click("startButton");
        QCOMPARE(game->notices(), lengthError);
    }

    void aRandomOneIsTheUpperTileUAndZeroTheLowerD()
    {
        QList<int> draws = {1, 0, 1};
        game->game->controller.open(
            {QUuid::createUuid(), Game(Bridge(3, [&] { return draws.takeFirst(); }))});
        game->type("UDU");
        QCOMPARE(game->grid(), (QStringList{"O O", " O "}));
    }

    void exactlyOneTileOfAColumnHolds()
    {
        play("DRU");
        QCOMPARE(game->grid(), (QStringList{"O  ", "   "}));
        QCOMPARE(game->text("heading"), "2차 시도");
    }

    void uMovesUpAndDMovesDownFromLeftToRight()
    {
        play("UD");
        QCOMPARE(game->grid(), (QStringList{"O  ", " O "}));
        QCOMPARE(game->text("progress"), "2 / 3칸");
    }

    void aMoveOtherThanUOrDIsAnErrorAndIsAskedAgain()
    {
        play("X");
        QCOMPARE(game->notices(), "[ERROR] U(위) 또는 D(아래)를 입력해주세요.");
        QCOMPARE(game->text("prompt"), movePrompt);
        game->type("U");
        QCOMPARE(game->notices(), "");
        QCOMPARE(game->commands(), "U");
    }

    void aTileThatHoldsShowsOOneThatBreaksXAndTheRestAreBlank()
    {
        play("UU");
        QCOMPARE(game->grid(), (QStringList{"OX ", "   "}));
    }

    void theMapShowsAllStepsSoFarInBracketsWithSpacedBars()
    {
        play("U");
        QCOMPARE(game->text("textMap"), "[ O ]\n[   ]");
        game->type("DU");
        QCOMPARE(game->text("textMap"), "[ O |   | X ]\n[   | O |   ]");
    }

    void playGoesOnUntilTheEnd()
    {
        play("UD");
        QCOMPARE(game->text("prompt"), movePrompt);
        QCOMPARE(enabledButtons(), "up down");
    }

    void aFallAsksWhetherToRetry()
    {
        play("D");
        QCOMPARE(game->text("prompt"), retryPrompt);
        QCOMPARE(enabledButtons(), "retry quit");
    }

    void anAnswerOtherThanROrQIsAnErrorAndIsAskedAgain()
    {
        play("DX");
        QCOMPARE(game->notices(), "[ERROR] R(재시도) 또는 Q(종료)를 입력해주세요.");
        QCOMPARE(game->text("prompt"), retryPrompt);
    }

    void rAddsAnAttemptAndStartsAgain()
    {
        play("UU");
        QCOMPARE(game->text("heading"), "1차 시도");
        game->type("R");
        QCOMPARE(game->text("heading"), "2차 시도");
        QCOMPARE(game->grid(), (QStringList{"   ", "   "}));
    }

    void aRetryReusesTheBridgeAndTheTotalIncludesTheFirstAttempt()
    {
        play("DRUURUDD");
        QCOMPARE(game->text("attempts"), "총 시도한 횟수: 3");
    }

    void qShowsFailureAndTheAttemptsAndEndsTheGame()
    {
        play("UUQ");
        QCOMPARE(game->text("verdict"), "게임 성공 여부 : 실패");
        QCOMPARE(game->text("attempts"), "총 시도한 횟수: 1");
        QCOMPARE(game->grid(), (QStringList{"OX ", "   "}));
        QCOMPARE(enabledButtons(), "");
        QVERIFY(game->window().isVisible());
    }

    void reachingTheEndShowsTheFinalMapSuccessAndTheAttempts()
    {
        play("UDD");
        QCOMPARE(game->text("heading"), "최종 게임 결과");
        QCOMPARE(game->text("textMap"), "[ O |   |   ]\n[   | O | O ]");
        QCOMPARE(game->text("verdict"), "게임 성공 여부 : 성공");
        QCOMPARE(game->text("attempts"), "총 시도한 횟수: 1");
    }

    void reachingTheEndEndsTheGame()
    {
        play("UDDR");
        QVERIFY(game->notices().startsWith("[ERROR] "));
        QVERIFY(!game->action("retry")->isEnabled());
        QCOMPARE(game->commands(), "UDD");
    }

    void aWholeGameByButtons()
    {
        game->type("3");
        game->click("startButton");
        QVERIFY(game->text("upButton").contains("위 (U)"));
        QVERIFY(game->text("downButton").contains("아래 (D)"));
        QCOMPARE(game->text("retryButton"), "재시도 (R)");
        QCOMPARE(game->text("quitButton"), "종료 (Q)");
        for (const QString name : {"down", "up", "retry", "up", "up", "quit"})
            game->click(name + "Button");
        QCOMPARE(game->commands(), "DRUUQ");
        game->click("newGameButton");
        QCOMPARE(game->text("lengthBox"), "3");
    }
};

REGISTER_TEST(TestRequirements)
#include "tst_requirements.moc"
