// bench-play FOLDER: what a move and the records cost, in a real window. FOLDER holds the data
// folders 0, 10000 and 100000, named after the number of games in them.

#include "app/desktop/desktopgame.h"
#include "views/game/gamepage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QRandomGenerator>
#include <QStandardItemModel>
#include <QStyleFactory>
#include <QTableView>
#include <QTest>
#include <QVariantAnimation>

#include <algorithm>
#include <cstdio>

namespace {

using Samples = std::vector<double>;

template <typename Work>
double milliseconds(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(Samples samples)
{
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

void report(const char *what, double ours, double base, const char *unit, double limit)
{
    std::printf("%-46s %8.3f / %8.3f %s = %5.2fx  (at most %.2fx)%s\n", what, ours, base, unit,
                ours / base, limit, ours / base > limit ? "  MISSED" : "");
}

double residentMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("this benchmark needs /proc");
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// The window program on bridges of 20, with a player who falls on one move in thirty.
class Player
{
public:
    explicit Player(const QString &folder)
        : m_game({}, {folder + "/settings.ini", folder + "/bridge-crossing/games.sqlite3"},
                 MatchMaker::system({}), [](const QString &) {})
    {
        m_game.controller.start("20");
    }

    void comeForward()
    {
        m_game.window.raise();
        m_game.window.activateWindow();
        if (!QTest::qWaitForWindowActive(&m_game.window))
            qFatal("the window did not become active");
        QTest::qWait(100);
    }

    /// From the key press until the changed cells are saved, painted and sent to the display.
    double timeKey()
    {
        if (m_game.controller.match()->game.isOver())
            m_game.controller.start("20");
        // What the event loop would do between two keys.
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const char key = nextKey();
        const double time = milliseconds([&] {
            QTest::simulateEvent(QApplication::focusWidget(), true, QTest::asciiToKey(key), {},
                                 QString(QChar(key)), false);
            QCoreApplication::sendPostedEvents();
        });
        QTest::keyRelease(QApplication::focusWidget(), key);
        return time;
    }

    double timeRecords()
    {
        m_game.controller.leave();
        QCoreApplication::processEvents();
        return milliseconds([&] {
            m_game.records.open();
            QCoreApplication::sendPostedEvents();
        });
    }

    double timeReview(int attempts)
    {
        Match match = *m_game.controller.match();
        const Command wrong = moveTo(otherLane(match.game.bridge().safeLanes().first()));
        for (int attempt = 1; attempt <= attempts; ++attempt) {
            match.game.play(wrong);
            match.game.play(attempt < attempts ? Command::Retry : Command::Quit);
        }
        return milliseconds([&] {
            m_game.records.review(match);
            QCoreApplication::sendPostedEvents();
        });
    }

    /// Wins in a window of that size, and times each frame of the flourish.
    void timeFlourish(QSize size, Samples &samples)
    {
        m_game.window.resize(size);
        comeForward();
        QTest::qWait(500); // A board that is still growing would cut the animation short.
        for (const Lane lane : QList(m_game.controller.match()->game.bridge().safeLanes()))
            m_game.controller.move(lane);
        auto *animation = m_game.window.findChild<GamePage *>()->findChild<QVariantAnimation *>();
        animation->pause();
        for (int time = animation->duration() - 1200; time < animation->duration(); time += 16) {
            QCoreApplication::processEvents();
            samples.push_back(milliseconds([&] {
                animation->setCurrentTime(time);
                QCoreApplication::sendPostedEvents();
            }));
        }
        if (animation->state() != QAbstractAnimation::Paused || m_game.window.size() != size)
            qFatal("there was no flourish of that size to time");
    }

    QSize gridSize() const { return QApplication::focusWidget()->size(); }

private:
    char nextKey()
    {
        const Game &game = m_game.controller.match()->game;
        if (game.allows(Command::Retry))
            return 'r';
        const Lane safe = game.bridge().safeLanes().at(game.attempts().last().crossed);
        return (safe == Lane::Up) == (m_random.bounded(30) != 0) ? 'u' : 'd';
    }

    DesktopGame m_game;
    QRandomGenerator m_random{1};
};

/// A 2 x 20 table as Qt ships it, half of it filled in.
class StockTable
{
public:
    explicit StockTable(QSize size)
    {
        for (int column = 0; column < 10; ++column)
            m_model.setItem(column % 2, column, new QStandardItem("O"));
        m_view.setStyle(m_style.get());
        m_view.setModel(&m_model);
        m_view.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_view.verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_view.resize(size);
    }

    void timeRepaints(Samples &samples, int count)
    {
        m_view.show();
        if (!QTest::qWaitForWindowActive(&m_view))
            qFatal("the table did not become active");
        for (; count > 0; --count) {
            QCoreApplication::processEvents();
            samples.push_back(milliseconds([&] { repaintAll(); }));
        }
        m_view.hide();
    }

private:
    /// QWidget::repaint() would leave out the cells and the headers, which are opaque children.
    void repaintAll()
    {
        m_view.update();
        for (QWidget *part : m_view.findChildren<QWidget *>())
            part->update();
        QCoreApplication::sendPostedEvents();
    }

    std::unique_ptr<QStyle> m_style{QStyleFactory::create("fusion")};
    QStandardItemModel m_model{2, 20};
    QTableView m_view;
};

void timeKeys(const QString &folder, Samples &samples, int count)
{
    Player player(folder);
    player.comeForward();
    for (; count > 0; --count)
        samples.push_back(player.timeKey());
}

QSize gridSize(const QString &folder)
{
    Player player(folder);
    player.comeForward();
    return player.gridSize();
}

/// The three take turns, so that a busy spell of the machine falls on each alike.
void measureMoves(const QString &folder)
{
    StockTable table(gridSize(folder + "/0"));
    Samples stock;
    Samples none;
    Samples many;
    for (int round = 0; round < 15; ++round) {
        table.timeRepaints(stock, 200);
        timeKeys(folder + "/0", none, 200);
        timeKeys(folder + "/100000", many, 200);
    }
    report("key to painted cell / stock table repaint", median(none), median(stock), "ms", 2);
    report("a move, 100,000 games / none", median(many), median(none), "ms", 1.1);
}

void measureAnimation(const QString &folder)
{
    const QSize size(3840, 2160);
    StockTable table(size);
    Samples stock;
    Samples frames;
    for (int round = 0; round < 3; ++round) {
        table.timeRepaints(stock, 50);
        Player(folder + "/large").timeFlourish(size, frames);
    }
    report("a frame of confetti / stock table, 3840 x 2160", median(frames), median(stock), "ms",
           2);
}

void measureRecords(const QString &folder)
{
    QMap<QString, Samples> times;
    for (int round = 0; round < 9; ++round) {
        for (const QString games : {"10000", "100000"}) {
            Player player(folder + '/' + games);
            player.comeForward();
            times[games].push_back(player.timeRecords());
        }
    }
    report("opening the records, 100,000 games / 10,000", median(times["100000"]),
           median(times["10000"]), "ms", 4);
}

void measureReview(const QString &folder)
{
    QMap<int, Samples> times;
    for (int round = 0; round < 9; ++round) {
        for (const int attempts : {10'000, 100'000}) {
            Player player(folder + "/0");
            player.comeForward();
            times[attempts].push_back(player.timeReview(attempts));
        }
    }
    report("a review, 100,000 attempts / 10,000", median(times[100'000]), median(times[10'000]),
           "ms", 10);
}

void measureMemory(const QString &folder)
{
    Player player(folder + "/0");
    player.comeForward();
    const auto afterMoves = [&](int moves) {
        for (; moves > 0; --moves)
            player.timeKey();
        return residentMegabytes();
    };
    const double warm = afterMoves(1000);
    report("memory after 100,000 moves / before", afterMoves(100'000), warm, "MB", 1.05);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    measureAnimation(folder);
    measureRecords(folder);
    measureReview(folder);
    measureMoves(folder);
    measureMemory(folder);
    return 0;
}
