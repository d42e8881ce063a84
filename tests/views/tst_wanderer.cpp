#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/storebrake.h"
#include "tests/support/testwindow.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTabBar>
#include <QTimer>

namespace {

/// Unlike the monkey, it knows no rules: it presses and clicks whatever it finds, on every page and
/// in every dialog, for the sanitizers to judge.
class Wanderer
{
public:
    explicit Wanderer(TestWindow &game)
        : m_game(game)
    {
        m_import.fill(manyWins(20) + QList{withCommands(testMaker().daily(), "U")});
        // A button's menu runs an event loop of its own, which only a timer can get into.
        m_menuCloser.callOnTimeout([] {
            if (QWidget *menu = QApplication::activePopupWidget())
                menu->close();
        });
        m_menuCloser.start(20);
    }

    void act()
    {
        const int roll = pick(100);
        m_game.pace = std::chrono::milliseconds(pick(4) == 0 ? 100 : 1000);
        m_game.sitsThroughBeats = pick(2) == 0;
        if (m_game.find<QFileDialog>())
            answerFileDialog();
        else if (roll < 1)
            m_game.now = m_game.now.addSecs(3600 * (pick(40) - 10));
        else if (roll < 4)
            letWorkFinish();
        else if (roll < 14)
            useMenu();
        else if (roll < 22)
            paste();
        else if (roll < 45)
            click();
        else
            m_game.press(keys.at(pick(keys.size())));
        m_game.settle();
        for (const QWidget *widget : m_game.window().findChildren<QWidget *>()) {
            if (widget->isVisible())
                seen << widget->metaObject()->className();
        }
    }

    QSet<QString> seen;

private:
    static constexpr std::array keys = {
        Qt::Key_U,    Qt::Key_U,      Qt::Key_U,      Qt::Key_D,      Qt::Key_D,
        Qt::Key_D,    Qt::Key_R,      Qt::Key_R,      Qt::Key_Q,      Qt::Key_W,
        Qt::Key_3,    Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
        Qt::Key_Left, Qt::Key_Down,   Qt::Key_PageUp, Qt::Key_Delete, Qt::Key_Backspace};

    int pick(size_t count) { return m_random.bounded(static_cast<int>(count)); }

    void answerFileDialog()
    {
        auto *dialog = m_game.find<QFileDialog>();
        const bool exports = dialog->acceptMode() == QFileDialog::AcceptSave;
        // The work is held up, so that no thread's pace decides what the next acts meet.
        if (!m_game.game->store.isWorking())
            m_brake.emplace(m_game.game->store);
        m_game.chooseFile(exports
                              ? m_import.folder.filePath(QString::number(++m_exports) + ".sqlite3")
                              : m_import.path());
    }

    void letWorkFinish()
    {
        m_brake.reset();
        QVERIFY(QTest::qWaitFor([this] { return !m_game.game->store.isWorking(); }, 60'000));
    }

    void useMenu()
    {
        QStringList names =
            QString("newGame daily code party records calendar again longer review "
                    "copy friends name sound copyCode keys help about english korean darkTheme")
                .split(' ');
        if (auto *tabs = m_game.find<QTabBar>(); tabs && pick(4) == 0)
            return tabs->setCurrentIndex(pick(tabs->count()));
        if (m_game.find("manageButton"))
            names =
                QString("import import export erase partyGames unfinishedGames allGames newGame")
                    .split(' ');
        if (!QApplication::activeModalWidget())
            m_game.trigger(names.at(pick(names.size())));
    }

    void paste()
    {
        const QStringList texts = {"3",
                                   "a, b\nc",
                                   "🐯\t<b>x</b>,محمد",
                                   "3000-00V0",
                                   "1,2,3,4,5,6,7,8,9",
                                   "4번 만에 성공 불운 2 기억 실수 1 코드: CKAA-B9VY",
                                   sharedWin("가", BridgeCode::daily({2026, 12, 24}), 0)
                                       + sharedWin("🐯", BridgeCode::daily({2026, 12, 25}), 2)};
        QApplication::clipboard()->setText(texts.at(pick(texts.size())));
        m_game.press(Qt::Key_V, Qt::ControlModifier);
    }

    void click()
    {
        QList<QWidget *> targets = m_game.front().findChildren<QWidget *>();
        targets.removeIf([](const QWidget *widget) {
            const bool reacts = widget->inherits("QPushButton") || widget->inherits("QTabBar")
                                || widget->objectName() == "qt_scrollarea_viewport";
            return !widget->isVisible() || widget->size().isEmpty() || !reacts;
        });
        QWidget *target = targets.at(pick(targets.size()));
        QTest::mouseClick(target, Qt::LeftButton, {},
                          QPoint(pick(target->width()), pick(target->height())));
    }

    TestWindow &m_game;
    ScratchStore m_import;
    std::optional<StoreBrake> m_brake;
    QTimer m_menuCloser;
    int m_exports = 0;
    QRandomGenerator m_random{15};
};

} // namespace

class TestWanderer : public QObject
{
    Q_OBJECT

private slots:
    void nothingThatCanBePressedBreaksTheWindowOrTheFile()
    {
        SKIP_WITHOUT_OWN_HOME();
        TestWindow game;
        const QSignalSpy problems(&game.game->store, &StoreThread::problemChanged);
        std::optional<Wanderer> wanderer(game);
        for (int act = 0; act < 3000; ++act) {
            wanderer->act();
            const QWidget *focus = QApplication::focusWidget();
            QVERIFY2(focus && focus->isVisible() && focus->isEnabled(),
                     qPrintable("after act " + QString::number(act)));
            QCOMPARE(problems.size(), 0);
        }
        for (const char *name :
             {"StartPage", "GamePage", "ResultPanel", "TurnBanner", "ReviewPage", "RecordsPage",
              "SkillPanel", "FriendsPage", "RankingTable", "NameDialog", "CalendarPanel",
              "CodeDialog", "PartyDialog", "KeysDialog", "HelpDialog", "QMessageBox", "EraseBox",
              "RecordsFileDialog", "QProgressBar"})
            QVERIFY2(wanderer->seen.contains(name), name);
        wanderer.reset();
        game.close();
        for (const HistoryEntry &entry : historyIn(Archive(game.paths.games)))
            QVERIFY(entry.match);
    }
};

REGISTER_TEST(TestWanderer)
#include "tst_wanderer.moc"
