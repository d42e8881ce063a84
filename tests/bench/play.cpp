// bench-play FOLDER: what frames, pages, chats and rosters cost, in a real window. FOLDER holds the
// data folders that scripts/bench fills, named after the number of games in them.

#include "app/desktop/desktopgame.h"
#include "model/text/chat.h"
#include "tests/support/games.h"
#include "views/board/board.h"
#include "views/party/rosterdialog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QTest>
#include <QVariantAnimation>

#include <algorithm>
#include <cstdio>

namespace {

using Samples = QList<double>;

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

void report(const char *what, const Samples &ours, const Samples &base)
{
    std::printf("%-56s %8.2f / %7.2f ms = %5.2fx\n", what, median(ours), median(base),
                median(ours) / median(base));
}

void bringForward(QWidget &window, QSize size)
{
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
    QTest::qWait(300);
    if (window.size() != size)
        qFatal("the screen is too small");
}

/// The window program, silent, on the saved games in a folder.
struct Player : DesktopGame
{
    explicit Player(const QString &folder, QSize size = {960, 600})
        : DesktopGame({}, {folder + "/settings.ini", folder + "/bridge-crossing/games.sqlite3"},
                      "bench", MatchMaker::system({}), Sounds::Player())
    {
        bringForward(window, size);
    }

    /// Until the store has answered and the page is painted.
    template <typename Request>
    double timePage(Request request)
    {
        return milliseconds([&] {
            request();
            while (store.isWaiting())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents();
        });
    }

    /// Steps along a new bridge to a win or to a fall half-way, and gives that step's animation.
    QVariantAnimation &playTo(bool win)
    {
        controller.start(12);
        QTest::qWait(100);
        const QList<Lane> lanes = controller.match()->game.bridge().safeLanes();
        for (const Lane lane : lanes.first(win ? 12 : 5))
            controller.move(lane);
        if (!win)
            controller.move(otherLane(lanes.at(5)));
        return *window.pages().top().findChild<Board *>()->findChild<QVariantAnimation *>();
    }
};

/// The least that a frame which covers the window can cost.
struct CachedPicture : QWidget
{
    explicit CachedPicture(QPixmap ready)
        : picture(std::move(ready))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).drawPixmap(0, 0, picture); }

    QPixmap picture;
};

/// Painted, and drawn by the X server.
template <typename Change>
double timeFrame(Change change)
{
    QCoreApplication::processEvents();
    return milliseconds([&] {
        change();
        QCoreApplication::sendPostedEvents();
        QCursor::pos(); // A round trip to the server.
    });
}

void measureFrames(const QString &folder)
{
    const QSize size(3840, 2160);
    QMap<bool, Samples> frames;
    Samples fills;
    for (int round = 0; round < 3; ++round) {
        Player player(folder + "/large", size);
        for (const bool win : {false, true}) {
            QVariantAnimation &animation = player.playTo(win);
            animation.pause();
            for (int time = win ? 700 : animation.duration() - 1200; time < animation.duration();
                 time += 16)
                frames[win] << timeFrame([&] { animation.setCurrentTime(time); });
        }
        CachedPicture fill(player.window.grab());
        bringForward(fill, size);
        for (int frame = 0; frame < 50; ++frame)
            fills << timeFrame([&] { fill.update(); });
    }
    report("a frame of a fall / a cached picture, 3840 x 2160", frames[false], fills);
    report("a frame of a win / a cached picture, 3840 x 2160", frames[true], fills);
}

void countLateFrames(const QString &folder)
{
    Player player(folder + "/large", {1920, 1080});
    Samples gaps;
    for (int fall = 0; fall < 10; ++fall) {
        QVariantAnimation &animation = player.playTo(false);
        QEventLoop loop;
        QElapsedTimer clock;
        QObject::connect(&animation, &QVariantAnimation::finished, &loop, &QEventLoop::quit);
        QObject::connect(&animation, &QVariantAnimation::valueChanged, &loop, [&] {
            if (clock.isValid())
                gaps << static_cast<double>(clock.elapsed());
            clock.start();
        });
        loop.exec();
    }
    const auto late = std::ranges::count_if(gaps, [](double gap) { return gap > 25; });
    std::printf(
        "ten falls at 1920 x 1080: %d frames, %d over 25 ms after the last; longest %.0f ms\n",
        static_cast<int>(gaps.size()), static_cast<int>(late), std::ranges::max(gaps));
}

/// Thirty friends' results on each of that many days up to today.
QString chatOf(int days)
{
    QString chat;
    for (int result = 0; result < 30 * days; ++result)
        chat += "[누구] [오후 9:12] 오늘 건 어렵네 ㅋㅋ\n"
                + sharedWin(QString("친구 %1").arg(result % 30),
                            BridgeCode::daily(QDate::currentDate().addDays(-result / 30)),
                            result % 4, QString::number(1000 + result % 30));
    return chat;
}

void measureChats(const QString &folder)
{
    const QString chat = chatOf(3 * 365);
    QMap<int, Samples> times;
    for (int round = 0; round < 5; ++round) {
        for (const int size : {200'000, 2'000'000}) {
            Player player(QString("%1/chat-%2-%3").arg(folder).arg(size).arg(round));
            times[size] << player.timePage([&] { player.friends.paste(chat.first(size)); });
        }
    }
    report("pasting a chat, 2,000,000 characters / 200,000", times[2'000'000], times[200'000]);
}

void measurePages(const QString &folder)
{
    for (const int days : {7, 3 * 365}) {
        Archive archive(QString("%1/%2/bridge-crossing/games.sqlite3").arg(folder).arg(days));
        for (const QString chat = chatOf(days); const int half : {0, 1})
            archive.addResults(
                Chat::read(chat.mid(half * Chat::longestText, Chat::longestText)).results);
    }
    QMap<int, Samples> times;
    for (int round = 0; round < 9; ++round) {
        for (const int games : {10'000, 100'000}) {
            Player player(folder + '/' + QString::number(games));
            times[games] << player.timePage([&] { player.records.open(); });
        }
        for (const int days : {7, 3 * 365}) {
            Player player(folder + '/' + QString::number(days));
            times[days] << player.timePage([&] { player.friends.openWeek(QDate::currentDate()); });
        }
    }
    report("opening the records, 100,000 games / 10,000", times[100'000], times[10'000]);
    report("opening a week of 30 friends, three years stored / one week", times[3 * 365], times[7]);
}

/// From the pasted text until the picker is painted.
double timePicker(const QString &text, QWidget &window)
{
    std::optional<RosterDialog> picker;
    return milliseconds([&] {
        picker.emplace(Roster::split(text), Turns(), &window);
        picker->grab();
    });
}

/// The party was played before all the other games, where it is hardest to find.
void measureSeats(const QString &folder)
{
    QMap<int, Samples> times;
    for (int round = 0; round < 15; ++round) {
        for (const int games : {0, 100'000}) {
            Player player(QString("%1/party-%2").arg(folder).arg(games));
            times[games] << player.timePage([&] { player.party.prepare(); });
        }
    }
    report("opening the party's dialog, 100,000 other games / none", times[100'000], times[0]);
}

void measureRosters(const QString &folder)
{
    Player player(folder + "/rosters");
    const QString pupil = "12\t김민수\t남\t010-0000-0000\n";
    const auto compare = [&](const char *what, const QString &large, const QString &small) {
        QMap<bool, Samples> times;
        for (int round = 0; round < 18; ++round)
            times[round % 2 == 0] << timePicker(round % 2 == 0 ? large : small, player.window);
        report(what, times[true], times[false]);
    };
    compare("opening a class of 40 / of 4", pupil.repeated(40), pupil.repeated(4));
    for (const auto &[what, filling] :
         {std::pair("a roster of many rows, 1,000,000 characters / 100,000", pupil),
          {"a roster of blank rows, 1,000,000 characters / 100,000", "\t\t\t\n"},
          {"a roster of one wide row, 1,000,000 characters / 100,000", "김민수\t"}}) {
        const QString text = pupil + filling.repeated(Roster::longestText / filling.size());
        compare(what, text.first(Roster::longestText), text.first(Roster::longestText / 10));
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    measureFrames(folder);
    countLateFrames(folder);
    measureChats(folder);
    measurePages(folder);
    measureSeats(folder);
    measureRosters(folder);
    return 0;
}
