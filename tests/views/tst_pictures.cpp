#include "tests/support/pictures.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QFontDatabase>
#include <QImageReader>
#include <QMenu>
#include <QPainter>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QVariantAnimation>

namespace {

const QStringList eightNames = {"민수", "영희", "철수", "서연", "하늘", "지호", "도윤", "수아"};

QImage pictureOf(const TestWindow &game)
{
    if (auto *board = game.find<Board>())
        board->settle();
    game.settle();
    QImage picture = game.front().grab().toImage();
    // Qt draws these itself, and each of its releases a little differently.
    for (const QScrollBar *bar : game.front().findChildren<QScrollBar *>()) {
        if (bar->isVisible())
            QPainter(&picture).fillRect(QRect(bar->mapTo(&game.front(), QPoint()), bar->size()),
                                        Qt::lightGray);
    }
    return picture;
}

/// At one height, because Qt 6.4 asks for the room of a scroll bar that is hidden, and 6.8 does
/// not.
QImage pictureOfThePicker(const TestWindow &game)
{
    game.front().resize(game.front().width(), Scale::of(560));
    return pictureOf(game);
}

/// No tolerance makes text portable: Qt 6.12 sets a line of Korean wider than 6.4 and 6.8 do.
/// Empty if this is a Qt and these are the fonts that the pictures are known to hold for.
QString whatPicturesLack()
{
    const QLatin1StringView qt(qVersion());
    if (QSysInfo::productType() != "debian" || !(qt.startsWith(u"6.4.") || qt.startsWith(u"6.8.")))
        return "Debian's Qt 6.4 or 6.8";
    if (!qEnvironmentVariableIsSet("FONTCONFIG_FILE"))
        return "the font configuration that CTest gives it";
    for (const char *family : {"Noto Sans CJK KR", "DejaVu Sans Mono"}) {
        if (!QFontDatabase::families().contains(family))
            return QString("the font ") + family;
    }
    return {};
}

/// Five weeks of daily bridges up to today's, and a dozen other games.
void storeSomeWeeks(TestWindow &game)
{
    game.close();
    QRandomGenerator random(3);
    QDateTime clock;
    const MatchMaker maker([&] { return random.generate(); }, [&] { return clock; });
    GameFile{game.paths.games}.write([&](Connection &connection) {
        for (int daysAgo = 34; daysAgo >= 0; --daysAgo) {
            clock = game.now.addDays(-daysAgo).addSecs(-600);
            if (daysAgo % 3 == 1)
                GameTable::save(connection,
                                playedOut(maker.ordinary(15 - daysAgo / 3), 40, random));
            if (daysAgo != 16)
                GameTable::save(connection, playedOut(maker.daily(), 40, random));
        }
    });
    game.relaunch();
}

QString chatOfTwoWeeks(QDate today)
{
    QRandomGenerator random(1);
    QString chat;
    for (int daysAgo = 0; daysAgo < 12; ++daysAgo) {
        for (const char *name : {"민수", "지영", "서준", "하은"}) {
            if (daysAgo == 0 || random.bounded(6) > 0)
                chat +=
                    sharedWin(name, BridgeCode::daily(today.addDays(-daysAgo)), random.bounded(4));
        }
    }
    return chat;
}

/// Plays the keys, and calls `shoot` for each twentieth of a second. A space is a pause.
void film(const TestWindow &game, const QString &keys, const std::function<void()> &shoot)
{
    constexpr int frameMs = 50;
    constexpr int keyMs = 600;
    auto *animation = game.find<Board>()->findChild<QVariantAnimation *>();
    for (const QChar key : keys) {
        if (key != ' ')
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        if (animation->state() == QAbstractAnimation::Running)
            animation->pause();
        for (int time = 0; time < keyMs; time += frameMs) {
            game.settle();
            shoot();
            if (animation->state() == QAbstractAnimation::Paused)
                animation->setCurrentTime(animation->currentTime() + frameMs);
        }
    }
}

} // namespace

/// What players see, against tests/pictures/ and docs/images/. scripts/pictures accepts a change.
class TestPictures : public QObject
{
    Q_OBJECT

private slots:
    /// The machine's own choice of font must not decide anything.
    void initTestCase()
    {
        if (const QString lack = whatPicturesLack(); !lack.isEmpty())
            QSKIP(qPrintable("Not run for want of " + lack));
        QApplication::setFont(QFont("Noto Sans CJK KR", 9));
    }

    /// A window takes the palette that it finds for the desktop's.
    void init() { QApplication::setPalette(Colors::lightPalette()); }

    void thePagesOfAPlayerWithFriends()
    {
        TestWindow game;
        storeSomeWeeks(game);
        game.pasteChat(chatOfTwoWeeks(dateInKorea(game.now)));
        game.trigger("lastWeek");
        Pictures::verify(pictureOf(game), "docs/images/friends.png");
        game.trigger("newGame");
        Pictures::verify(pictureOf(game), "docs/images/start.png");
        game.trigger("daily");
        Pictures::verify(pictureOf(game), "docs/images/result.png");
        game.trigger("records");
        Pictures::verify(pictureOf(game), "docs/images/records.png");

        game.window().resize(Scale::smallestWindow());
        QList<QImage> pages;
        game.find<QTabBar>()->setCurrentIndex(1);
        pages << pictureOf(game);
        for (const char *action : {"calendar", "friends", "daily", "review", "newGame"}) {
            game.trigger(action);
            pages << pictureOf(game);
        }
        Pictures::verify(Pictures::sheetOf(pages), "tests/pictures/smallest-pages.png");
    }

    void fiveJointChampions()
    {
        const TestWindow game;
        QString chat = sharedWin("하은", BridgeCode::daily({2026, 12, 19}), 1);
        for (const QString &name : eightNames.first(5))
            chat += sharedWin(name, BridgeCode::daily({2026, 12, 20}), 0);
        game.pasteChat(chat);
        Pictures::verify(pictureOf(game), "tests/pictures/champions.png");
    }

    void theClassicGameInEachTheme()
    {
        const TestWindow game("UDD");
        game.window().resize(Scale::smallestWindow());
        QList<QImage> pages;
        for (const char *keys : {"UDUR", "DQ", "UDUU", "DRDRUDDUD"}) {
            game.trigger("newGame");
            game.start(5);
            game.type(keys);
            pages << pictureOf(game);
            if (pages.size() == 1)
                game.trigger("darkTheme");
            if (pages.size() != 2)
                continue;
            game.trigger("systemTheme");
            game.game->settings.setDesktop({false, true, std::pair(0x000000, 0xffff00)});
        }
        for (const char *language : {"korean", "english"}) {
            game.trigger(language);
            game.trigger("lightTheme");
            game.trigger("newGame");
            game.start(5);
            game.type("U");
            game.trigger("newGame");
            game.start(25);
            pages << pictureOf(game);
        }
        Pictures::verify(Pictures::sheetOf(pages), "tests/pictures/classic.png");
    }

    void aPartyOfEight()
    {
        const TestWindow game("UDU");
        Match match = testMaker("UDU").ordinary(19);
        match.party = Party(eightNames); // Not shuffled: each C++ library shuffles in its own way.
        game.game->controller.open(match);
        game.type("DRUDUUD");
        Pictures::verify(pictureOf(game), "docs/images/party.png");

        game.window().resize(Scale::smallestWindow());
        game.type("D");
        QList<QImage> pages = {pictureOf(game)};
        game.trigger("darkTheme");
        game.type('R' + lettersOf(match.game.bridge()));
        pages << pictureOf(game);
        Pictures::verify(Pictures::sheetOf(pages), "tests/pictures/smallest-party.png");
    }

    void theDialogs()
    {
        TestWindow game;
        QList<QImage> dialogs;
        for (const char *action : {"party", "code", "name", "keys"}) {
            game.trigger(action);
            if (dialogs.isEmpty()) {
                game.paste("민수, 철수, 서연, 하늘");
                game.paste("민수");
            } else {
                game.type("U");
            }
            dialogs << pictureOf(game).copy(0, 0, 700, 420);
            game.press(Qt::Key_Escape);
        }
        game.game->settings.setName("선생님");
        game.close();
        QSettings(game.paths.settings, QSettings::IniFormat).setValue("tag", "7K2Q");
        game.hostName = "lab-2";
        game.relaunch();
        dialogs << pictureOf(game).copy(0, 0, 700, 420);
        Pictures::verify(Pictures::sheetOf(dialogs), "tests/pictures/dialogs.png");
    }

    void theSeatsAndThePickerInEachTheme()
    {
        const TestWindow game("U");
        const Match match =
            game.maker.continued(14, Party(eightNames.first(6)), {3, {1, 0, 0, 1, 0, 0}});
        game.game->controller.open(withCommands(match, "DR" + QString(14, 'U')));
        QString roster = "3학년 2반 명렬표\n번호\t성명\t성별\t비고\n";
        for (int number = 1;
             const QString &name : eightNames + QStringList{"예준", "지우", "시우", "하린"}) {
            roster += QString("%1\t%2\t%3\t%4\n")
                          .arg(number)
                          .arg(name, number % 2 == 0 ? "여" : "남", number == 4 ? "반장" : "");
            ++number;
        }
        game.trigger("party");
        Pictures::verify(pictureOf(game), "docs/images/seats.png");
        game.paste(roster);
        Pictures::verify(pictureOfThePicker(game), "docs/images/picker.png");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Escape);

        game.window().resize(Scale::smallestWindow());
        game.game->settings.setDesktop({false, true, std::pair(0x000000, 0xffff00)});
        QList<QImage> pickers;
        for (const char *theme : {"darkTheme", "systemTheme"}) {
            game.trigger(theme);
            game.trigger("party");
            game.click("rosterButton");
            pickers << pictureOfThePicker(game);
            game.press(Qt::Key_Escape);
            game.press(Qt::Key_Escape);
        }
        Pictures::verify(Pictures::sheetOf(pickers), "tests/pictures/smallest-picker.png");
    }

    void theOpenMenus()
    {
        const TestWindow game;
        game.trigger("records");
        game.trigger("daily");
        QList<QImage> menus;
        for (QMenu *menu : game.window().findChildren<QMenu *>()) {
            if (menu->parent()->inherits("QToolButton")) // The menu bar's overflow, never shown.
                continue;
            menu->popup({});
            menus << menu->grab().toImage().copy(0, 0, 370, 320);
            menu->close();
        }
        Pictures::verify(Pictures::sheetOf(menus), "tests/pictures/menus.png");
    }

    /// A fall, a retry and a perfect win. Every eighth frame is compared.
    void theAnimationInTheReadme()
    {
        TestWindow game;
        game.relaunch({.code = Input::code("715N-P16J")});
        game.window().resize(800, 520);
        game.sitsThroughBeats = true;
        QImageReader kept(SOURCE_DIR "/docs/images/play.gif");
        int frame = 0;
        film(game, " UDD  RUDUUDDU      ", [&] {
            const QString name = QString("play-%1").arg(frame, 3, 10, QChar('0'));
            if (Pictures::areBeingAccepted())
                game.window().grab().save(Pictures::outputFolder() + '/' + name + ".bmp");
            else if (const QImage expected = kept.read(); frame % 8 == 3)
                Pictures::compare(game.window().grab().toImage(), expected, name);
            ++frame;
        });
        QVERIFY(game.find("medal"));
    }
};

REGISTER_TEST(TestPictures)
#include "tst_pictures.moc"
