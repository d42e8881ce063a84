#include "tests/support/referee.h"
#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/board/walker.h"

#include <QTableView>

namespace {

/// Acts on the window at random, and has a Referee follow what each act should do.
class Monkey
{
public:
    explicit Monkey(TestWindow &game)
        : m_game(game)
    {
    }

    void act()
    {
        const int roll = pick(100);
        m_game.sitsThroughBeats = false;
        if (roll < 2)
            m_game.window().resize(800 + pick(400), 520 + pick(240));
        else if (roll < 4)
            m_game
                .action(pickFrom(
                    {"korean", "english", "lightTheme", "darkTheme", "animations", "sound"}))
                ->trigger();
        else if (!m_referee)
            startGame();
        else if (roll < 5 || (m_referee->over() && roll < 35))
            leaveGame();
        else if (roll < 7)
            lookAround();
        else if (roll < 9 && !m_referee->over() && !m_referee->fallen())
            walkIntoTheTune();
        else if (roll < 14)
            m_game.press(
                std::array{Qt::Key_Tab, Qt::Key_Left, Qt::Key_Right, Qt::Key_Escape}.at(pick(4)));
        else if (roll < 28)
            clickTile();
        else if (roll < 42)
            clickButton();
        else
            pressLetter();
        m_game.settle();
    }

    void check() const
    {
        QVERIFY(QApplication::focusWidget() && QApplication::focusWidget()->isEnabled());
        if (!m_referee) {
            QVERIFY(m_game.find("lengthBox"));
            return;
        }
        const Referee &rules = *m_referee;
        QCOMPARE(m_game.grid(), (QStringList{rules.row('U'), rules.row('D')}));
        QCOMPARE(m_game.text("textMap"), rules.map());
        QCOMPARE(m_game.action("up")->isEnabled(), !rules.over() && !rules.fallen());
        QCOMPARE(m_game.action("retry")->isEnabled(), !rules.over() && rules.fallen());
        QCOMPARE(m_game.text(rules.over() ? "attempts" : "heading").remove(m_notDigits).toInt(),
                 rules.attempts);
        QCOMPARE(m_game.text("verdict").contains(m_success), rules.won());
        QCOMPARE(m_game.notices().startsWith("[ERROR] "), m_errorShown);
    }

    int wins = 0;
    int tunes = 0;
    int champions = 0;

private:
    int pick(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    QString pickFrom(const QStringList &choices) { return choices.at(pick(choices.size())); }

    void startGame()
    {
        const int length = pick(25);
        m_game.start(length);
        if (length >= 3 && length <= 20)
            m_referee = Referee{lettersOf(m_game.match().game.bridge())};
        m_errorShown = false;
    }

    void leaveGame()
    {
        wins += m_referee->won() ? 1 : 0;
        m_game.press(Qt::Key_N, Qt::ControlModifier);
        m_referee.reset();
        champions += m_game.find("championButton") ? 1 : 0;
    }

    void lookAround()
    {
        m_errorShown = false;
        if (const auto code = m_game.match().code; pick(3) == 0 && code->length() >= 8)
            return m_game.pasteChat(someonesWin(*code));
        if (pick(3) == 0) {
            m_game.now = m_game.now.addDays(pick(4));
            const QDate today = dateInKorea(m_game.now);
            m_game.trigger("lastWeek");
            m_game.pasteChat(someonesWin(BridgeCode::daily(today))
                             + someonesWin(BridgeCode::daily(today.addDays(-7)))
                             + someonesWin(BridgeCode::daily(today.addDays(-7))));
            return m_game.press(Qt::Key_Escape);
        }
        m_game.trigger(pickFrom({"records", "friends", m_referee->over() ? "review" : "calendar"}));
        m_game.press(Qt::Key_Down);
        m_game.press(Qt::Key_Escape);
    }

    QString someonesWin(BridgeCode code)
    {
        return sharedWin(pickFrom({"", "가", "🐯"}), code, pick(4),
                         pickFrom({"", "2AAA", "3BBB", m_game.game->settings.tag()}));
    }

    /// Crosses, and leaves the win's animation running somewhere after the verdict.
    void walkIntoTheTune()
    {
        for (const QChar letter : m_referee->bridge.sliced(m_referee->path.size())) {
            m_game.settle();
            QTest::keyClick(QApplication::focusWidget(), letter.toLower().toLatin1());
            m_referee->play(letter);
        }
        auto *walker = m_game.find<Walker>();
        if (walker->isMoving())
            walker->findChild<QVariantAnimation *>()->setCurrentTime(700 + pick(1000));
        tunes += walker->medalArrival() < 1 ? 1 : 0;
        m_game.sitsThroughBeats = true;
        m_errorShown = false;
    }

    void clickTile()
    {
        const int row = pick(2);
        const int column = pick(2) == 0 ? pick(m_referee->bridge.size())
                                        : int(m_referee->path.size() % m_referee->bridge.size());
        m_game.clickTile(row, column);
        if (column == m_referee->path.size() && m_referee->play(row == 0 ? 'U' : 'D'))
            m_errorShown = false;
    }

    void clickButton()
    {
        if (m_referee->over())
            return m_game.click("verdict");
        const QChar letter = m_referee->suggest(m_random);
        const QStringList names = {"up", "down", "retry", "quit"};
        m_game.click(names.at(int(commandOf(letter))) + "Button");
        if (m_referee->play(letter))
            m_errorShown = false;
    }

    void pressLetter()
    {
        const QChar letter = pick(12) == 0 ? QChar('A' + pick(26)) : m_referee->suggest(m_random);
        m_game.type(letter);
        m_errorShown = !m_referee->play(letter);
    }

    TestWindow &m_game;
    const QRegularExpression m_notDigits{"\\D"};
    const QRegularExpression m_success{": (성공|success)$"};
    QRandomGenerator m_random{10};
    std::optional<Referee> m_referee;
    bool m_errorShown = false;
};

} // namespace

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    void theWindowAlwaysAgreesWithTheRules()
    {
        TestWindow game;
        Monkey monkey(game);
        const int acts = std::max(1'500, qEnvironmentVariableIntValue("MONKEY_ACTS"));
        for (int act = 0; act < acts; ++act) {
            monkey.act();
            monkey.check();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("after act " + QString::number(act)));
        }
        QCOMPARE_GT(monkey.wins, acts / 1000);
        QVERIFY(monkey.tunes > 0 && monkey.champions > 0);
    }
};

REGISTER_TEST(TestMonkey)
#include "tst_monkey.moc"
