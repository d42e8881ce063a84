#include "tests/support/registry.h"
#include "tests/support/testwindow.h"

namespace {
constexpr std::chrono::milliseconds hasty(200);

} // namespace

class TestPageGuard : public QObject
{
    Q_OBJECT

private slots:
    void extraClicksAtTheEndLeaveTheResultOnScreen()
    {
        TestWindow game("U");
        game.start(3);
        const QPoint up = game.placeOf("upButton").center();
        game.clickAt(up);
        game.pace = hasty;
        game.clickAt(up);
        game.clickAt(up);
        for (int click = 0; click < 5; ++click)
            game.clickAt(game.placeOf("newGameButton").center());
        QCOMPARE(game.text("verdict"), "게임 성공 여부 : 성공");
        game.pace *= 5;
        game.click("newGameButton");
        QVERIFY(game.find("lengthBox"));
    }

    void aDoubleClickOnAStartButtonMakesNoMoveAndNoLetterWaits()
    {
        TestWindow game;
        game.pace = hasty;
        game.click("dailyButton");
        game.click("upButton");
        game.clickTile(0, 0);
        QCOMPARE(game.commands(), "");
        game.type("UUR");
        QCOMPARE(game.commands(), "UUR");
    }

    void aSecondEnterStaysOffTheNextPageAndDialog()
    {
        TestWindow game("U");
        game.start(3);
        game.type("UUU");
        game.press(Qt::Key_Return);
        game.pace = hasty;
        game.press(Qt::Key_Return);
        QVERIFY(game.find("lengthBox"));
        game.press(Qt::Key_Tab);
        game.find("codeButton")->setFocus();
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QVERIFY(game.find("codeEdit"));
        QCOMPARE(game.notices(), "");
    }

    void enterAtLaunchOrAfterTypingOrAShortcutIsMeant()
    {
        TestWindow game("U");
        game.pace = hasty;
        game.press(Qt::Key_Return);
        QVERIFY(game.find("prompt"));
        game.pace *= 5;
        game.press(Qt::Key_N, Qt::ControlModifier);
        game.pace = hasty;
        game.press(Qt::Key_Return);
        QVERIFY(game.find("prompt"));
    }
};

REGISTER_TEST(TestPageGuard)
#include "tst_pageguard.moc"
