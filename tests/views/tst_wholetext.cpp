#include "tests/support/cuttexts.h"
#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "views/style/scale.h"

#include <QMenu>
#include <QProxyStyle>

namespace {

/// The names that visitEveryScreen() gives its players. Only those may be shortened.
bool holdsAName(const QString &text)
{
    return text.contains(QRegularExpression("🐯|가가|가나|나나|مريم"));
}

QStringList cutTextsOf(QWidget &widget)
{
    widget.grab();
    QStringList cut = takeCutTexts();
    cut.removeIf(holdsAName);
    return cut;
}

QStringList cutTextsOfMenus(const TestWindow &game)
{
    QStringList cut;
    for (QMenu *menu : game.window().findChildren<QMenu *>()) {
        menu->popup({});
        cut += cutTextsOf(*menu);
        menu->close();
    }
    return cut;
}

struct StyleWithNarrowMenus : QProxyStyle
{
    StyleWithNarrowMenus()
        : QProxyStyle("fusion")
    {
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        return QProxyStyle::sizeFromContents(type, option, size, widget).boundedTo({120, 120});
    }
};

} // namespace

/// No text of the game's own is ever shortened.
class TestWholeText : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_UNLESS_LINUX("it stands in for a function of Qt's"); }

    void aLabelThatQtShortensIsNoticed()
    {
        const TestWindow game;
        StyleWithNarrowMenus style;
        QMenu menu;
        menu.setStyle(&style);
        menu.addAction("a label that is too long for its menu");
        if (cutTextsOf(menu).isEmpty()) // Then Qt clips it, or calls its own function directly.
            QSKIP("Not run for want of a Qt whose menus can be seen to shorten a label");
    }

    void inEveryMenuAfterEachChangeOfSize_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("korean") << "korean";
        QTest::newRow("english") << "english";
    }

    void inEveryMenuAfterEachChangeOfSize()
    {
        QFETCH(QString, language);
        const TestWindow game;
        game.trigger(language);
        game.trigger("records");
        game.trigger("daily"); // One item names the code.
        for (const QSize size : {QSize(960, 600), Scale::smallestWindow(), QSize(1366, 768),
                                 QSize(1920, 1080), QSize(3840, 2160), QSize(800, 520)}) {
            game.window().resize(size);
            game.settle();
            QCOMPARE(cutTextsOfMenus(game).join(", "), "");
        }
    }

    void onEveryScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const char *language : {"korean", "english"}) {
            for (const QSize size : {Scale::smallestWindow(), QSize(800, 520), QSize(3840, 2160)})
                QTest::addRow("%s, %d wide", language, size.width()) << language << size;
        }
    }

    void onEveryScreen()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        const TestWindow game;
        game.trigger(language);
        game.window().resize(size);
        takeCutTexts();
        QStringList found;
        visitEveryScreen(game, [&](const QString &screen) {
            for (const QString &text : cutTextsOf(game.front()))
                found << screen + ": " + text;
        });
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

REGISTER_TEST(TestWholeText)
#include "tst_wholetext.moc"
