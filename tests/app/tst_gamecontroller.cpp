#include "app/gamecontroller.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QSignalSpy>

class TestGameController : public QObject
{
    Q_OBJECT

private slots:
    void eachAcceptedRequestPublishesOneState()
    {
        GameController controller(testMaker("UDD"));
        const QSignalSpy changed(&controller, &GameController::matchChanged);
        const QSignalSpy refused(&controller, &GameController::refused);
        controller.start(3);
        controller.move(Lane::Down);
        controller.retry();
        controller.move(Lane::Up);
        controller.move(Lane::Up);
        controller.quit();
        QCOMPARE(changed.size(), 6);
        QCOMPARE(refused.size(), 0);
        QCOMPARE(lettersOf(controller.match()->game.commands()), "DRUUQ");
        QCOMPARE(controller.model().index(0, 1).data(), "X");
    }

    void eachRefusalIsOneSignalAndNoChange()
    {
        GameController controller(testMaker("UDD"));
        const QSignalSpy changed(&controller, &GameController::matchChanged);
        QSignalSpy refused(&controller, &GameController::refused);
        const auto refusal = [&] {
            return refused.size() == 1 ? std::optional(refused.takeFirst()[0].value<Error>())
                                       : std::nullopt;
        };
        controller.move(Lane::Up);
        QCOMPARE(refusal(), Errors::NoGame);
        controller.start(21);
        QCOMPARE(refusal(), Errors::BadLength);
        QCOMPARE(changed.size(), 0);

        controller.start(20);
        controller.retry();
        QCOMPARE(refusal(), Errors::NotFallen);
        controller.refuseKey({});
        QCOMPARE(refusal(), Errors::NotAMove);
        controller.startLonger();
        QCOMPARE(refusal(), Errors::BadLength);
        controller.move(Lane::Down);
        controller.refuseKey({});
        QCOMPARE(refusal(), Errors::NotAnAnswer);
        QCOMPARE(changed.size(), 2);
    }

    void aRetryDrawsNoNewBridge()
    {
        GameController controller(testMaker());
        controller.start(20);
        const Bridge bridge = controller.match()->game.bridge();
        controller.move(otherLane(bridge.safeLanes().first()));
        controller.retry();
        QCOMPARE(controller.match()->game.bridge(), bridge);
        controller.start(20);
        QVERIFY(controller.match()->game.bridge() != bridge);
    }

    void aLongerBridgeKeepsThePartyAndLeavesTheSoloLengthAlone()
    {
        GameController controller(testMaker());
        const QSignalSpy lengths(&controller, &GameController::lengthChosen);
        controller.open(testMaker().relay(19, Party({"a", "b"})));
        controller.startLonger();
        QCOMPARE(controller.match()->game.bridge().length(), 20);
        QCOMPARE(controller.match()->party.value().size(), 2);
        QCOMPARE(lengths.size(), 0);
        controller.open(testMaker().ordinary(5));
        controller.startLonger();
        QCOMPARE(lengths.last().first(), 6);
    }

    void leavingEndsTheMatch()
    {
        GameController controller(testMaker());
        const QSignalSpy left(&controller, &GameController::matchLeft);
        controller.start(5);
        controller.leave();
        QCOMPARE(left.size(), 1);
        QVERIFY(!controller.match());
    }

    void aListenerMayLeaveTheMatchThatItIsToldOf()
    {
        GameController controller(testMaker());
        connect(&controller, &GameController::matchChanged, &controller, &GameController::leave);
        const QSignalSpy changed(&controller, &GameController::matchChanged);
        const QSignalSpy shown(&controller, &GameController::snapshotChanged);
        controller.start(3);
        QVERIFY(!controller.match() && shown.isEmpty());
        QCOMPARE(changed.size(), 1);
    }
};

REGISTER_TEST(TestGameController)
#include "tst_gamecontroller.moc"
