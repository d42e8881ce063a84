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
        QCOMPARE(game.text("note"), "");
        game.type("D");
        QVERIFY(game.text("note").contains("아까 가 본 칸"));
        game.type("RUURUDD");
        QCOMPARE(game.text("falls"), "불운 2 · 기억 실수 1");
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
        game.type("DQ");
        game.click("longerButton");
        QCOMPARE(game.text("progress"), "0 / 20칸");
        game.type("DQ");
        QVERIFY(!game.find("longerButton")->isEnabled());
    }

    void theCodeIsShownAsSelectableText()
    {
        const TestWindow game;
        game.start(7);
        QCOMPARE(BridgeCode::parse(game.text("code")).bridge(), game.match().game.bridge());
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
        // In two parts: QLineEdit copies a text that it has to cut once for each character kept.
        game.paste(QString("blah ").repeated(20'000));
        QApplication::clipboard()->setText("A15N-M7ZR");
        game.press(Qt::Key_V, Qt::ControlModifier);
        game.press(Qt::Key_Return);
        QVERIFY(game.notices().contains("10만 자"));
        game.paste(QString("blah ").repeated(8'000) + "A15N-M7ZR");
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("code"), "코드 A15N-M7ZR");
    }

    void aCopiedResultCanBePastedWhole()
    {
        TestWindow game;
        game.relaunch({.code = BridgeCode::parse("3000-00V0")});
        game.type("URDUU");
        game.click("copyButton");
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.contains("💥\n🟩🟩🟩🏁")
                && game.notices().contains("복사했습니다"));
        game.action("code")->trigger();
        game.settle();
        game.paste(copied);
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("code"), "코드 3000-00V0");
        QCOMPARE(game.text("comparison"), "비겼습니다");
    }

    void theDailyBridgeChangesWhileTheWindowStaysOpen()
    {
        TestWindow game;
        game.now = QDateTime::fromString("2026-12-24T23:59:59+09:00", Qt::ISODate);
        game.click("dailyButton");
        QVERIFY(game.text("code").startsWith("12월 24일의 다리"));
        game.now = game.now.addSecs(1);
        game.trigger("daily");
        QCOMPARE(game.text("code"), "12월 25일의 다리 · 코드 CKAA-B9VY");
    }
};

REGISTER_TEST(TestSharing)
#include "tst_sharing.moc"
