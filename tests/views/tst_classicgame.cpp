#include "app/common/translator.h"
#include "app/desktop/wiring.h"
#include "app/gamecontroller.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "views/mainwindow.h"

#include <QApplication>
#include <QLabel>

/// The game as app/desktop/classicgame.cpp wires it, with no store, no settings and nothing else.
class TestClassicGame : public QObject
{
    Q_OBJECT

private slots:
    void itStartsRefusesABadLengthAndPlaysToAWin()
    {
        Translator translator;
        translator.use(Language::Korean);
        GameController controller(testMaker("UDD"));
        MainWindow window{Keyboard()};
        wireClassicGame(&window, &controller);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto type = [](const QString &keys) {
            for (const QChar key : keys)
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        };
        const auto shown = [&](const char *name) {
            const auto *label = window.findChild<QLabel *>(name);
            return label && label->isVisible() ? label->text() : QString();
        };
        QTRY_COMPARE(shown("lengthPrompt"), "다리의 길이를 입력해주세요.");

        type("2\r");
        QCOMPARE(shown("lengthError"), "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.");
        QVERIFY(!controller.match());

        type("3\ruurudd");
        QTRY_COMPARE(shown("verdict"), "게임 성공 여부 : 성공");
        QCOMPARE(shown("attempts"), "총 시도한 횟수: 2");

        QTest::keyClick(&window, Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(controller.model().columnCount(), 4);
    }
};

REGISTER_TEST(TestClassicGame)
#include "tst_classicgame.moc"
