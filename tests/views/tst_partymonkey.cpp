#include "tests/support/registry.h"
#include "tests/support/testwindow.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTableView>

namespace {

/// Each player's wins, by name.
using Players = QMap<QString, int>;

/// Types, pastes, picks, removes and presses Tab and Enter in the party's dialog, and keeps its own
/// list of who has to be seated. A player may be edited only in a field that the monkey has itself
/// moved the focus to, and may leave only by a button.
class PartyMonkey
{
public:
    PartyMonkey(const TestWindow &game, quint32 seed)
        : m_game(game)
        , m_random(seed)
    {
    }

    void act()
    {
        if (!m_game.find("nameEdit"))
            return playAndOpen();
        m_expected = seated();
        const int roll = pick(100);
        if (roll < 30)
            enterAName();
        else if (roll < 42)
            pasteAList();
        else if (roll < 54)
            pickFromTheClass();
        else if (roll < 68)
            remove();
        else if (roll < 84)
            tab();
        else
            enter();
    }

    void check() const
    {
        const Players now = m_game.find("nameEdit") ? seated() : inPlay();
        for (const QString &name : m_expected.keys())
            QVERIFY2(now.value(name, -1) == m_expected[name], qPrintable(name + " is lost"));
        for (const QString &name : now.keys())
            QVERIFY2(m_expected.contains(name) || now[name] == 0, qPrintable(name + " has wins"));
    }

    int winsKept = 0;

private:
    int pick(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    QString newName() { return 'n' + QString::number(++m_names); }
    QList<QWidget *> all(const char *name) const
    {
        return m_game.front().findChildren<QWidget *>(name);
    }

    Players seated() const
    {
        Players players;
        for (int seat = 0; const QString &name : m_game.seats()) {
            const QWidget *wins = all("wins").value(seat++);
            if (!name.isEmpty())
                players[name] = wins ? wins->property("text").toString().remove("승").toInt() : 0;
        }
        return players;
    }

    Players inPlay() const
    {
        Players players;
        for (const Seat &seat : m_game.game->controller.snapshot().seats)
            players[seat.name] = seat.wins;
        return players;
    }

    void playAndOpen()
    {
        if (m_game.game->controller.match()) {
            winsKept += static_cast<int>(std::ranges::count_if(inPlay(), std::identity()));
            if (pick(3) > 0)
                m_game.type(lettersOf(m_game.match().game.bridge()));
            m_expected = inPlay();
        }
        if (pick(2) == 0)
            m_game.trigger("newGame");
        m_game.trigger("party");
        m_chosenField = nullptr;
    }

    void enterAName()
    {
        const auto *field = qobject_cast<QLineEdit *>(QApplication::focusWidget());
        if (QApplication::focusWidget()->inherits("QSpinBox"))
            return tab();
        const QString name = newName();
        const bool isEdit = field && field == m_chosenField && !field->text().isEmpty();
        if (isEdit) {
            const int wins = m_expected.take(field->text());
            m_expected[field->text() + name] = wins;
        }
        if (pick(2) == 0)
            m_game.type(name);
        else
            m_game.pasteChat(name);
        m_chosenField = QApplication::focusWidget();
        if (const auto *typedIn = qobject_cast<const QLineEdit *>(m_chosenField);
            typedIn && typedIn->text().size() > 12)
            clickRemove(static_cast<int>(all("nameEdit").indexOf(typedIn)));
    }

    void pasteAList()
    {
        QStringList names;
        for (int count = 2 + pick(3); count > 0; --count)
            names << newName();
        paste(names.join(pick(2) == 0 ? ", " : "\n"));
    }

    void pickFromTheClass()
    {
        QString roster = "번호\t이름";
        for (int number = 1; number <= 12; ++number)
            roster += QString("\n%1\t%2").arg(number).arg(newName());
        paste(roster);
    }

    void paste(const QString &text)
    {
        if (QApplication::focusWidget()->inherits("QSpinBox"))
            return tab();
        m_game.pasteChat(text);
        if (m_game.find("rosterTable"))
            answerThePicker();
    }

    void answerThePicker()
    {
        m_game.click("clearButton");
        m_game.find("rosterTable")->setFocus();
        for (int count = 1 + pick(3); count > 0; --count) {
            m_game.press(Qt::Key_Space);
            m_game.press(m_game.find<QTableView>("rosterTable")->model()->rowCount() > 1
                             ? Qt::Key_Down
                             : Qt::Key_Right);
        }
        const auto *replace = m_game.find<QPushButton>("replaceButton");
        const bool confirms = pick(4) > 0;
        if (confirms && replace && replace->isDefault())
            m_expected.clear();
        m_game.press(confirms ? Qt::Key_Return : Qt::Key_Escape);
        if (m_game.find("rosterTable")) // Space has let the only pick go again.
            m_game.press(Qt::Key_Escape);
    }

    void remove() { clickRemove(pick(all("removeButton").size())); }

    void clickRemove(int seat)
    {
        m_expected.remove(all("nameEdit").at(seat)->property("text").toString());
        m_game.click(all("removeButton").at(seat), {10, 10});
    }

    void tab()
    {
        m_game.press(pick(2) == 0 ? Qt::Key_Tab : Qt::Key_Backtab);
        m_chosenField = QApplication::focusWidget();
    }

    /// On a button that says what it takes away, Enter may do that.
    void enter()
    {
        QWidget *focused = QApplication::focusWidget();
        if (const auto seat = all("removeButton").indexOf(focused); seat >= 0)
            m_expected.remove(all("nameEdit").at(seat)->property("text").toString());
        if (focused->objectName() == "emptyAllButton")
            m_expected.clear();
        if (focused->property("text") == "취소")
            return tab();
        m_game.press(Qt::Key_Return);
        if (m_game.find("rosterTable"))
            m_game.press(Qt::Key_Escape);
    }

    const TestWindow &m_game;
    QRandomGenerator m_random;
    Players m_expected;
    const QWidget *m_chosenField = nullptr;
    int m_names = 0;
};

} // namespace

class TestPartyMonkey : public QObject
{
    Q_OBJECT

private slots:
    void nobodyLosesASeatOrAWin_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1, 2, 3})
            QTest::addRow("seed %u", seed) << seed;
    }

    void nobodyLosesASeatOrAWin()
    {
        QFETCH(quint32, seed);
        const TestWindow game("U");
        PartyMonkey monkey(game, seed);
        const int acts = std::max(200, qEnvironmentVariableIntValue("MONKEY_ACTS") / 10);
        for (int act = 0; act < acts; ++act) {
            monkey.act();
            monkey.check();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("after act " + QString::number(act)));
        }
        QCOMPARE_GT(monkey.winsKept, 0);
    }
};

REGISTER_TEST(TestPartyMonkey)
#include "tst_partymonkey.moc"
