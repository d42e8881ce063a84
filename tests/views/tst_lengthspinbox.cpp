#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/style/scale.h"

#include <QSpinBox>

class TestLengthSpinBox : public QObject
{
    Q_OBJECT

private slots:
    void aBadLengthIsKeptAndStartsNothing_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("pasted");
        for (const char *text : {"25", "100", "2", "-5", "3.5", "a", "u", "", "+5", "1 0",
                                 "99999999999", "123456789012345678901234567890"}) {
            QTest::addRow("typed '%s'", text) << text << false;
            QTest::addRow("pasted '%s'", text) << text << true;
        }
    }

    void aBadLengthIsKeptAndStartsNothing()
    {
        QFETCH(QString, text);
        QFETCH(bool, pasted);
        const TestWindow game;
        game.paste(pasted ? text : "");
        game.type(pasted ? "" : text);
        game.press(Qt::Key_Return);
        QCOMPARE(game.notices(), "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.");
        game.click("startButton");
        QCOMPARE(game.text("lengthBox"), text);
        QVERIFY(!game.game->controller.match());
    }

    void theErrorStandsUnderTheBoxAndMovesNothing_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << Scale::smallestWindow();
        QTest::newRow("usual") << QSize(960, 600);
        QTest::newRow("full screen") << QSize(1920, 1080);
    }

    void theErrorStandsUnderTheBoxAndMovesNothing()
    {
        QFETCH(QSize, size);
        const TestWindow game;
        game.window().resize(size);
        for (const char *language : {"korean", "english"}) {
            game.trigger(language);
            game.paste("10");
            const auto places = [&] {
                return QList{game.placeOf("lengthBox"), game.placeOf("classicCard")};
            };
            const QList<QRect> before = places();
            game.start(25);
            QCOMPARE(places(), before);
            const QRect box = game.placeOf("lengthBox");
            QVERIFY(game.placeOf("lengthError")
                        .contains(QPoint(box.center().x(), box.bottom() + Scale::of(8))));
        }
    }

    void theErrorComesOnceNoDigitCouldMendTheText()
    {
        const TestWindow game;
        game.type("2");
        QCOMPARE(game.notices(), "");
        game.type("5");
        QCOMPARE(game.notices(), errorText(Errors::BadLength));
    }

    void nothingPutsTheOldValueBack()
    {
        const TestWindow game;
        game.type("100");
        game.press(Qt::Key_Tab);
        game.action("english")->trigger();
        game.action("darkTheme")->trigger();
        game.click("recordsButton");
        game.press(Qt::Key_Escape);
        QCOMPARE(game.text("lengthBox"), "100");
    }

    void anArrowOnBadTextIsAnErrorNotARevert()
    {
        const TestWindow game;
        game.type("25");
        game.press(Qt::Key_Up);
        QCOMPARE(game.text("lengthBox"), "25");
        QVERIFY(game.notices().startsWith("[ERROR] "));
    }

    void arrowsStepWithinTheRangeAndThePreviewFollows()
    {
        const TestWindow game;
        game.type("19");
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Up);
        QCOMPARE(game.text("lengthBox"), "20");
        QCOMPARE(game.grid().first().size(), 20);
    }

    void aCorrectionClearsTheError()
    {
        const TestWindow game;
        game.start(100);
        game.type("10");
        QCOMPARE(game.notices(), "");
    }

    void anUntidyLengthStarts()
    {
        const TestWindow game;
        game.paste(" ０５\u3000");
        game.press(Qt::Key_Enter);
        QCOMPARE(game.match().game.bridge().length(), 5);
    }

    void theInputMethodIsKeptOut()
    {
        const TestWindow game;
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QCoreApplication::sendEvent(game.find<QSpinBox>(), &query);
        QCOMPARE(query.value(Qt::ImEnabled), false);
    }
};

REGISTER_TEST(TestLengthSpinBox)
#include "tst_lengthspinbox.moc"
