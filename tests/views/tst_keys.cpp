#include "app/common/platform.h"
#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/input/keyevents.h"

#include <QClipboard>
#include <QTableView>
#include <QTextBrowser>
#include <QTranslator>

namespace {

/// An event as the system delivers it, for a scan code of X11's. Returns whether it was accepted.
bool send(QEvent::Type type, int key, quint32 scanCode, const QString &text, quint64 time = 0)
{
    const quint32 here =
        Platform::keyboard().letterPlaces.key(Keyboard::lettersFrom(24).value(scanCode));
    QKeyEvent event(type, key, {}, here, here, 0, text);
    event.setTimestamp(time);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    return event.isAccepted();
}

/// Has Qt spell the key as it does on a Mac.
class CommandKey : public QTranslator
{
public:
    CommandKey() { QCoreApplication::installTranslator(this); }
    bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *text, const char * /*comment*/,
                      int /*n*/) const override
    {
        return qstrcmp(text, "Ctrl") == 0 ? "⌘" : QString();
    }
};

QStringList tabOrder(const TestWindow &game)
{
    const QWidget *first = QApplication::focusWidget();
    QStringList names;
    do {
        game.press(Qt::Key_Tab);
        const QWidget *focus = QApplication::focusWidget();
        names << (focus == game.table() ? "grid" : focus->objectName());
    } while (QApplication::focusWidget() != first && names.size() < 20);
    return names;
}

} // namespace

class TestKeys : public QObject
{
    Q_OBJECT

private slots:
    void shiftAndArrowsMove()
    {
        const TestWindow game("UD");
        game.start(8);
        game.press(Qt::Key_U, Qt::ShiftModifier);
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Up, Qt::KeypadModifier);
        QCOMPARE(game.commands(), "UDU");
    }

    void aNonLatinLayoutGoesByPosition()
    {
        const TestWindow game("U");
        game.start(8);
        send(QEvent::KeyPress, 0x413, 30, "г");
        send(QEvent::KeyPress, 0x412, 40, "в");
        send(QEvent::KeyPress, 0x41a, 27, "к");
        send(QEvent::KeyPress, 0x424, 38, "ф");
        QCOMPARE(game.commands(), "UDR");
        QVERIFY(game.notices().startsWith("[ERROR] "));
    }

    void aJamoWithoutAPlaceGoesByTheTwoSetLayout()
    {
        const TestWindow game("U");
        game.start(8);
        for (const QChar jamo : QString("ㅕㅇㄱㅇㄲㅇㅂ")) {
            QKeyEvent press(QEvent::KeyPress, jamo.unicode(), {}, jamo);
            QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
            game.settle();
        }
        QCOMPARE(game.commands(), "UDRDRDQ");
    }

    /// There the key and the text are the jamo, and there is no scan code.
    void anotherScriptOnAMacGoesByVirtualKey_data()
    {
        QTest::addColumn<QString>("texts");
        QTest::newRow("Russian") << "гвкйр";
        QTest::newRow("two-set Hangul") << "ㅕㅇㄱㅂㅗ";
        QTest::newRow("three-set Hangul") << "ㄷㅣㅐㅅㄴ";
    }

    void anotherScriptOnAMacGoesByVirtualKey()
    {
        QFETCH(QString, texts);
        QString letters;
        for (const quint32 virtualKey : {32, 2, 15, 12, 4}) {
            const QChar text = texts.at(letters.size());
            const QKeyEvent press(QEvent::KeyPress, text.unicode(), {}, 0, virtualKey, 0, text);
            letters += static_cast<char16_t>(latinKeyOf(press, Keyboard::mac()));
        }
        QCOMPARE(letters, "UDRQH");
    }

    void aMacKeepsItsOwnKeys()
    {
        const MainWindow window(Keyboard::mac());
        const auto keyOf = [&](const char *action) {
            return window.findChild<QAction *>(action)->shortcut().toString();
        };
        QCOMPARE(keyOf("fullScreenAction"), "Meta+Ctrl+F");
        QCOMPARE(keyOf("soundAction"), "Ctrl+Shift+M");
    }

    void textsNameTheSystemsOwnKeys()
    {
        const TestWindow game;
        const CommandKey asOnAMac;
        const auto namesIt = [](const QString &text) {
            return text.contains("⌘") && !text.contains("Ctrl");
        };
        game.trigger("friends");
        QVERIFY(namesIt(game.text("emptyHint")));
        game.trigger("daily");
        game.type(lettersOf(game.match().game.bridge()));
        QVERIFY(namesIt(game.text("remark")));
        game.trigger("help");
        QVERIFY(namesIt(game.find<QTextBrowser>()->toPlainText()));
    }

    void aLatinLayoutGoesByLetter()
    {
        const TestWindow game("U");
        game.start(8);
        send(QEvent::KeyPress, Qt::Key_G, 30, "g"); // Dvorak has G where U would be.
        QCOMPARE(game.commands(), "");
        game.type("D");
        send(QEvent::KeyPress, Qt::Key_Apostrophe, 24, "'"); // And this where Q would be.
        QCOMPARE(game.commands(), "D");
    }

    void afterAFallEnterRetriesHoweverItWasMade()
    {
        const TestWindow game("U");
        game.start(8);
        game.type("D");
        game.press(Qt::Key_Return);
        game.click("downButton");
        game.press(Qt::Key_Enter);
        game.clickTile(1, 0);
        game.press(Qt::Key_Return);
        game.find("downButton")->setFocus();
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QCOMPARE(game.commands(), "DRDRDRDR");
    }

    void secondKeysAreSetKeptListedAndCleared()
    {
        TestWindow game("U");
        game.trigger("keys");
        send(QEvent::KeyPress, 0x3148, 25, "ㅈ"); // W, in Hangul mode.
        game.press(Qt::Key_Tab);
        for (const Qt::Key refused : {Qt::Key_W, Qt::Key_Q, Qt::Key_Up, Qt::Key_Space}) {
            game.press(refused);
            QVERIFY(game.notices().startsWith("[ERROR] "));
        }
        send(QEvent::KeyPress, Qt::Key_Dead_Circumflex, 34, {});
        QCOMPARE(game.notices(), errorText(Errors::KeyUnusable));
        game.press(Qt::Key_PageDown);
        QCOMPARE(game.notices(), "");
        game.press(Qt::Key_Return);
        game.relaunch();
        game.start(8);
        game.type("WU");
        send(QEvent::KeyPress, 0x3148, 25, "ㅈ");
        game.press(Qt::Key_PageDown);
        QCOMPARE(game.commands(), "UUUD");

        game.press(Qt::Key_F1);
        const auto help = [&] { return game.find("text")->property("plainText").toString(); };
        QVERIFY(help().contains("U, ↑, W") && help().contains("D, ↓, PgDown"));
        game.trigger("keys");
        game.press(Qt::Key_C, Qt::AltModifier);
        QTRY_COMPARE(game.text("keyField"), "");
        game.press(Qt::Key_Return);
        QVERIFY(!help().contains("PgDown"));
    }

    void aPressWithTheLastReleasesTimeIsARepeat()
    {
        SKIP_ON_WINDOWS("only X11 hides repeats");
        const TestWindow game("U");
        game.start(8);
        send(QEvent::KeyPress, 0x413, 30, "г", 1000);
        send(QEvent::KeyRelease, 0x413, 30, "г", 1500);
        QVERIFY(send(QEvent::ShortcutOverride, 0x413, 30, "г", 1500));
        send(QEvent::KeyPress, 0x413, 30, "г", 1500);
        QCOMPARE(game.commands(), "U");
        send(QEvent::KeyRelease, 0x413, 30, "г", 1520);
        send(QEvent::KeyPress, 0x413, 30, "г", 1521);
        QCOMPARE(game.commands(), "UU");
    }

    void aMarkedRepeatIsNoMove()
    {
        const TestWindow game("U");
        game.start(8);
        QTest::simulateEvent(game.table(), true, Qt::Key_U, {}, "u", true);
        QCOMPARE(game.commands(), "");
    }

    void keysWorkWhereverTheFocusIs()
    {
        TestWindow game;
        game.relaunch({.code = Input::code("A15N-M7ZR")});
        for (const QChar letter : QString("UUDDUDUD")) {
            game.press(Qt::Key_Tab);
            game.type(letter);
        }
        QCOMPARE(game.commands(), "UUDDUDUD");
    }

    void aKeyAtTheWrongTimeIsAnErrorUntilTheNextValidOne()
    {
        const TestWindow game("U");
        game.start(3);
        game.type("Q");
        QVERIFY(game.notices().startsWith("[ERROR] 재시도와 종료는"));
        game.type("D");
        QCOMPARE(game.notices(), "");
        game.press(Qt::Key_Up);
        QVERIFY(game.notices().startsWith("[ERROR] 다리에서 떨어졌습니다"));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void leftOverTapsNeverWipeTheX()
    {
        TestWindow game("D");
        game.start(3);
        game.find("upButton")->setFocus();
        game.pace = std::chrono::milliseconds(150);
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Space, Qt::Key_Return, Qt::Key_U, Qt::Key_Down})
            game.press(key);
        QCOMPARE(game.grid(), (QStringList{"X  ", "   "}));
        QVERIFY(game.table()->hasFocus());
    }

    void typingInAFieldIsNoMove()
    {
        const TestWindow game("U");
        game.start(8);
        game.press(Qt::Key_O, Qt::ControlModifier);
        game.type("udrq");
        game.press(Qt::Key_Up);
        QCOMPARE(game.text("codeEdit"), "udrq");
        QCOMPARE(game.commands(), "");
    }

    void tabVisitsEveryControlInReadingOrder()
    {
        const TestWindow game;
        QCOMPARE(tabOrder(game), (QStringList{"startButton", "dailyButton", "calendarButton",
                                              "codeButton", "friendsButton", "partyButton",
                                              "recordsButton", "soundButton", "lengthBox"}));
        game.click("dailyButton");
        QCOMPARE(tabOrder(game), (QStringList{"soundButton", "upButton", "downButton", "grid"}));
        game.type("D");
        QCOMPARE(tabOrder(game), (QStringList{"soundButton", "retryButton", "quitButton", "grid"}));
        game.type("Q");
        QCOMPARE(tabOrder(game),
                 (QStringList{"soundButton", "code", "newGameButton", "reviewButton",
                              "friendsButton", "copyButton", "grid"}));
    }

    void tabGoesThroughTheSeatsInOrder()
    {
        const TestWindow game;
        game.click("partyButton");
        game.type("a");
        QCOMPARE(tabOrder(game).join(' ').simplified(), "removeButton "
                                                            + QString("nameEdit ").repeated(7)
                                                            + "emptyAllButton lengthBox nameEdit");
    }

    void enterLeadsFromTheResultToTheNextGame()
    {
        const TestWindow game("U");
        game.start(4);
        game.type("UUUU");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("progress"), "0 / 4칸");
    }

    void f1OpensHelpThatDoesNotStopPlay()
    {
        const TestWindow game("U");
        game.start(3);
        game.press(Qt::Key_F1);
        for (const char *topic : {"위 칸으로 이동", "오늘의 다리", "연속", "월요일", "꼬리표"})
            QVERIFY2(game.find("text")->property("plainText").toString().contains(topic), topic);
        game.type("U");
        QCOMPARE(game.commands(), "U");
    }

    void theMenuHasAboutAndExit()
    {
        const TestWindow game;
        game.action("about")->trigger();
        game.settle();
        QVERIFY(
            QApplication::activeModalWidget()->property("text").toString().contains("다리 건너기"));
        game.press(Qt::Key_Escape);
        game.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!game.window().isVisible());
    }
};

REGISTER_TEST(TestKeys)
#include "tst_keys.moc"
