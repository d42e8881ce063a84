#include "tests/support/registry.h"
#include "tests/support/testwindow.h"

#include <QClipboard>
#include <QListView>
#include <QTableView>

/// Luck and slips, the review, codes, the daily bridge and the copied result, through the window.
class TestSharing : public QObject
{
    Q_OBJECT

private slots:
    void aFallSaysItsKindAndTheResultCountsBoth()
    {
        const TestWindow game("UDD");
        game.start(3);
        game.type("D");
        QVERIFY(game.text("note").contains("운"));
        game.type("R");
        QVERIFY(!game.find("note"));
        game.type("D");
        QVERIFY(game.text("note").contains("기억 실수!"));
        game.type("RUURUDD");
        QCOMPARE(game.text("luckCount") + ", " + game.text("slipCount"), "불운 2, 기억 실수 1");
        QCOMPARE(game.text("falls"), "기억률 75.0% (3/4)");
    }

    void theReviewShowsEachAttemptAndMarksTheSlips()
    {
        const TestWindow game("UDD");
        game.start(3);
        game.type("UURDRUDD");
        game.click("reviewButton");
        const auto isSlip = [&](int row, int column) {
            return game.table()
                ->model()
                ->index(row, column)
                .data(BridgeTableModel::SlipRole)
                .toBool();
        };
        QVERIFY(isSlip(1, 0)); // It opens on the first slip.
        game.press(Qt::Key_Up);
        QCOMPARE(game.grid(), (QStringList{"OX ", "   "}));
        QVERIFY(!isSlip(0, 1));
        game.press(Qt::Key_Down);
        QCOMPARE(game.grid(), (QStringList{"   ", "X  "}));
        QVERIFY(isSlip(1, 0));
        QVERIFY(game.find<QListView>("attemptList")
                    ->currentIndex()
                    .data()
                    .toString()
                    .contains("기억 실수"));
        game.find("nextButton")->setFocus();
        game.press(Qt::Key_Space);
        QCOMPARE(game.grid(), (QStringList{"O  ", " OO"}));
        QVERIFY(game.find("attemptList")->hasFocus());
        game.click("backButton");
        QCOMPARE(game.text("verdict"), "게임 성공 여부 : 성공");
    }

    void oneColumnLongerStopsAtTwenty()
    {
        const TestWindow game("U");
        game.start(19);
        game.type(QString(19, 'U'));
        game.click("longerButton");
        QCOMPARE(game.text("progress"), "0 / 20칸");
        game.type(QString(20, 'U'));
        QVERIFY(!game.find("longerButton")->isEnabled());
    }

    void theCodeIsInAMenuDuringPlayAndOnTheResult()
    {
        const TestWindow game;
        game.start(7);
        QVERIFY(!game.find("code"));
        game.trigger("copyCode");
        QCOMPARE(QApplication::clipboard()->text(), game.match().code->toString());
        game.type(lettersOf(game.match().game.bridge()));
        QCOMPARE(Input::code(game.text("code")).bridge(), game.match().game.bridge());
        QVERIFY(
            game.find<QLabel>("code")->textInteractionFlags().testFlag(Qt::TextSelectableByMouse));
    }

    void aMistypedCodeStartsNothingAndCanBeCorrected()
    {
        const TestWindow game;
        game.click("codeButton");
        game.type("a15n-m7zs");
        game.press(Qt::Key_Return);
        QVERIFY(game.notices().startsWith("[ERROR] 올바른 코드가 아닙니다"));
        QVERIFY(!game.game->controller.match());
        game.press(Qt::Key_Backspace);
        game.type("r");
        game.press(Qt::Key_Return);
        QCOMPARE(lettersOf(game.match().game.bridge()), "UUDDUDUDDU");
        QVERIFY(game.table()->hasFocus());
    }

    void aCodeIsFoundFarIntoAPasteUpToALimit()
    {
        const TestWindow game;
        game.click("codeButton");
        game.paste(QString("blah ").repeated(400'000) + "A15N-M7ZR");
        QCOMPARE(game.notices(), errorText(Errors::LongChat));
        game.paste(QString("blah ").repeated(40'000) + "A15N-M7ZR");
        QCOMPARE(game.match().code->toString(), "A15N-M7ZR");
    }

    void aCopiedResultCanBePastedWhole()
    {
        TestWindow game;
        game.relaunch({.code = Input::code("3000-00V0")});
        game.type("URDUU");
        game.click("copyButton");
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.contains("\n💥🏁\n") && game.notices().contains("복사했습니다"));
        game.press(Qt::Key_Escape);
        game.trigger("code");
        game.paste(copied);
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("code"), "코드 3000-00V0");
        QCOMPARE(game.notices(), "내 결과 1개");
    }

    void theDailyBridgeChangesWhileTheWindowStaysOpen()
    {
        TestWindow game;
        game.now = QDateTime::fromString("2026-12-24T23:59:59+09:00", Qt::ISODate);
        game.click("dailyButton");
        QVERIFY(game.text("occasion").startsWith("12월 24일의 다리"));
        game.now = game.now.addSecs(1);
        game.trigger("daily");
        QCOMPARE(game.text("occasion"), "12월 25일의 다리");
    }
};

REGISTER_TEST(TestSharing)
#include "tst_sharing.moc"
