#include "tests/support/contrast.h"
#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "views/style/colors.h"
#include "views/viewmenu.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QPushButton>

namespace {

QPalette yellowOnBlack()
{
    QPalette palette(Qt::black);
    palette.setColor(QPalette::WindowText, Qt::yellow);
    return palette;
}

} // namespace

class TestAppearance : public QObject
{
    Q_OBJECT

private slots:
    void textHasContrast_data()
    {
        QTest::addColumn<QPalette>("palette");
        QTest::newRow("light") << Colors::lightPalette();
        QTest::newRow("dark") << Colors::darkPalette();
        QTest::newRow("high contrast") << Colors::highContrastPalette(yellowOnBlack()).value();
        QTest::newRow("Desert, of Windows 11") << Colors::contrastPalette(0xfffaef, 0x3d3d3d);
        QTest::newRow("Aquatic, of Windows 11") << Colors::contrastPalette(0x202020, 0xffffff);
    }

    void textHasContrast()
    {
        QFETCH(QPalette, palette);
        for (const auto group : {QPalette::Active, QPalette::Inactive, QPalette::Disabled}) {
            palette.setCurrentColorGroup(group);
            for (const auto ground :
                 {QPalette::Window, QPalette::Base, QPalette::AlternateBase, QPalette::Button}) {
                for (const auto ink : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                       Colors::muted, Colors::error, Colors::success})
                    QCOMPARE_GE(contrast(palette.color(ink), palette.color(ground)), 4.5);
            }
            QCOMPARE_GE(contrast(palette.highlightedText().color(), palette.highlight().color()),
                        4.5);
        }
        // Every text on the scene has a ground of its own.
        QCOMPARE_GE(contrast(Colors::columnNumber, Colors::girder), 4.5);
        QCOMPARE_GE(contrast(Colors::mark, Colors::ink), 4.5);
        for (int seat = 0; seat < Party::maxSize; ++seat)
            QCOMPARE_GE(contrast(Colors::ink, Colors::ofSeat(seat)), 4.5);
        QCOMPARE_GE(contrast(Colors::mark, Colors::heldTile), 4.5);
        QCOMPARE_GE(contrast(Colors::mark, Colors::brokenTile), 4.5);
        QCOMPARE_GE(contrast(Colors::gold, Colors::ink), 4.5);
    }

    void nanumIsFoundUnderItsKoreanNameAndUnifontComesLast()
    {
        QCOMPARE(
            Appearance::bestFamily({"Unifont", "나눔명조", "나눔고딕", "맑은 고딕"}, "Sans Serif"),
            QSysInfo::kernelType() == "winnt" ? "맑은 고딕" : "나눔고딕");
        QCOMPARE(Appearance::bestFamily({"Unifont", "은돋움"}, "Sans Serif"), "은돋움");
    }

    void aSwitchToEnglishLeavesNoKoreanOnAnyScreen()
    {
        const TestWindow game;
        const QRegularExpression korean("(?![가나])\\p{Hangul}"); // Not the players' names.
        visitEveryScreen(game, [&](const QString &screen) {
            if (QApplication::activeModalWidget())
                return; // The menu is out of reach.
            game.action("english")->trigger();
            game.settle();
            for (const QWidget *widget : visibleTexts(game)) {
                const QString text = widget->property("text").toString();
                QVERIFY2(!text.contains(korean), qPrintable(screen + ": " + text));
            }
            game.action("korean")->trigger();
        });
    }

    void koreanIsOfferedUnderItsOwnNameWhereverThatCanBeDrawn()
    {
        const TestWindow game;
        game.trigger("english");
        QVERIFY(game.action("korean")->text().startsWith("한국어"));
        game.window().viewMenu().disableKorean();
        QCOMPARE(game.action("korean")->text(), "&Korean");
    }

    void theLanguageSwitchesInMidGame()
    {
        const TestWindow game("U");
        game.start(5);
        game.type("UR");
        game.action("english")->trigger();
        game.settle();
        QCOMPARE(game.window().windowTitle(), "Bridge Crossing");
        QCOMPARE(game.text("prompt"), "Choose the tile to step on. (up: U, down: D)");
        QVERIFY(game.notices().startsWith("[ERROR] You can retry"));
        QCOMPARE(game.grid().first(), "O    ");
    }

    void qtsOwnButtonsFollowTheLanguage()
    {
        const TestWindow game;
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text(), "취소");
    }

    void choicesAreRemembered()
    {
        TestWindow game("U");
        game.action("english")->trigger();
        game.action("darkTheme")->trigger();
        game.action("animations")->trigger();
        game.window().resize(800, 555);
        game.start(4);
        game.type("DQ");
        game.relaunch();
        QCOMPARE(game.text("startButton"), "Start");
        QVERIFY(Colors::isDark(game.window().palette()) && game.action("darkTheme")->isChecked());
        QVERIFY(!game.action("animations")->isChecked());
        QCOMPARE(game.window().height(), 555);
        QCOMPARE(game.text("lengthBox"), "4");
    }

    void theDaysFollowAChangeOfTheme()
    {
        TestWindow game;
        game.trigger("lightTheme");
        game.relaunch();
        game.find("week")->grab();
        game.trigger("darkTheme");
        const QImage switched = game.find("week")->grab().toImage();
        game.relaunch();
        QCOMPARE(switched, game.find("week")->grab().toImage());
    }

    void theLangOptionIsForOneRun()
    {
        TestWindow game;
        game.relaunch({.language = Language::English});
        QCOMPARE(game.text("startButton"), "Start");
        game.relaunch();
        QCOMPARE(game.text("startButton"), "시작");
    }

    void aNonsenseGeometryIsIgnored()
    {
        TestWindow game;
        game.close();
        Settings(game.paths.settings, game.hostName).setGeometry("nonsense");
        game.relaunch();
        QCOMPARE(game.window().size(), QSize(960, 600));
    }

    void aHighContrastSchemeKeepsItsColoursUnlessAThemeIsChosen()
    {
        QApplication::setPalette(yellowOnBlack());
        const auto restore = qScopeGuard([] { QApplication::setPalette(Colors::lightPalette()); });
        const TestWindow game;
        const QWidget *button = game.find("codeButton");
        QCOMPARE(button->palette().color(QPalette::ButtonText), Qt::yellow);
        QCOMPARE(button->palette().color(QPalette::Button), Qt::black);
        game.trigger("darkTheme");
        QCOMPARE(button->palette().color(QPalette::Button),
                 Colors::darkPalette().color(QPalette::Button));
    }

    void namesAreShapedEvenOverTheScene()
    {
        const TestWindow game("U");
        game.startParty(3, {"مريم", "🐯"});
        for (const char *name : {"banner", "partyStrip"})
            QCOMPARE(game.find(name)->font().styleStrategy(), QFont::PreferDefault);
    }

    void theDesktopsPreferencesHoldUntilThePlayerChooses()
    {
        TestWindow game;
        const DesktopPreferences desktop{true, true, std::pair(0xfffaef, 0x3d3d3d)};
        const auto ground = [] { return QApplication::palette().color(QPalette::Window); };
        game.game->settings.setDesktop(desktop);
        QVERIFY(!game.action("animations")->isChecked());
        QCOMPARE(ground(), QColor(0xfffaef));
        game.relaunch();
        QVERIFY(game.action("animations")->isChecked()); // They were not stored as a choice.
        game.game->settings.setDesktop(desktop);
        game.trigger("animations");
        game.trigger("darkTheme");
        game.relaunch();
        game.game->settings.setDesktop(desktop);
        QVERIFY(game.action("animations")->isChecked());
        QCOMPARE(ground(), Colors::darkPalette().color(QPalette::Window));
    }
};

REGISTER_TEST(TestAppearance)
#include "tst_appearance.moc"
