#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "views/style/scale.h"

#include <QDialog>
#include <QScreen>

namespace {
bool isClipped(const QWidget &widget)
{
    if (widget.property("wordWrap").toBool())
        return widget.height() < widget.heightForWidth(widget.width());
    const QSize needed = widget.inherits("Notice")
                             ? widget.fontMetrics().size(0, widget.property("text").toString())
                             : widget.sizeHint();
    return widget.width() < needed.width() || widget.height() < needed.height();
}

/// What a screen leaves to a window, beside a title bar and a task bar.
QSize roomOn(QSize pixels, qreal scaling)
{
    return Scale::keptOnScreen({QPoint(), pixels}, {QPoint(), pixels / scaling - QSize(0, 40)})
        .size();
}

auto systemFontOf(int points)
{
    QFont font = QApplication::font();
    const auto restore = [font] { QApplication::setFont(font); };
    font.setPointSize(points);
    QApplication::setFont(font);
    return qScopeGuard(restore);
}

QStringList misfits(const TestWindow &game)
{
    QStringList names;
    for (const QWidget *widget : visibleTexts(game)) {
        const QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
        if (isClipped(*widget) || !widget->window()->rect().contains(place)
            || !widget->parentWidget()->rect().contains(widget->geometry()))
            names << widget->objectName();
    }
    for (const QDialog *dialog : game.window().findChildren<QDialog *>()) {
        QSize room = game.window().size();
        if (dialog->inherits("RosterDialog")) // It takes what height the screen has.
            room.setHeight(dialog->screen()->availableSize().height());
        if (dialog->isVisible() && dialog->size().boundedTo(room) != dialog->size())
            names << dialog->metaObject()->className();
    }
    return names;
}

} // namespace

class TestScale : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("points");
        for (const char *language : {"korean", "english"}) {
            const auto row = [&](const char *name, QSize size, int points) {
                QTest::addRow("%s, %s", language, name) << language << size << points;
            };
            row("the smallest window", Scale::smallestWindow(), 9);
            row("800 x 520", {800, 520}, 10);
            row("1024 x 600", roomOn({1024, 600}, 1), 9);
            row("1024 x 600, 20 pt", roomOn({1024, 600}, 1), 20);
            row("1366 x 768 at 150%", roomOn({1366, 768}, 1.5), 11);
            row("1920 x 1080 at 200%", roomOn({1920, 1080}, 2), 11);
            row("1366 x 768, 16 pt", roomOn({1366, 768}, 1), 16);
            row("1920 x 1080, 20 pt", roomOn({1920, 1080}, 1), 20);
        }
    }

    void nothingIsClipped()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, points);
        const auto font = systemFontOf(points);
        const TestWindow game;
        game.trigger(language);
        game.window().resize(size);
        QCOMPARE(game.window().size(), size);
        QStringList found;
        visitEveryScreen(game, [&](const QString &screen) {
            for (const QString &name : misfits(game))
                found << screen + ": " + name;
        });
        QCOMPARE(found.join(", "), "");
    }

    void aLargeSystemFontIsKeptWhereThereIsRoom()
    {
        const auto font = systemFontOf(18);
        const TestWindow game;
        QCOMPARE(QApplication::font().pixelSize(), 24);
    }

    void everythingGrowsWithTheWindow()
    {
        const TestWindow game;
        game.start(10);
        const auto measures = [&] {
            return QList{game.find("prompt")->font().pixelSize(),
                         game.find("textMap")->width(),
                         game.find("upButton")->width(),
                         game.find("upButton")->height(),
                         game.find("board")->height(),
                         game.placeOf("heading").left()};
        };
        const QList<int> usual = measures();
        game.window().resize(1920, 1080);
        game.settle();
        for (int index = 0; index < usual.size(); ++index)
            QCOMPARE_GE(measures()[index], 1.5 * usual[index]);
        game.window().resize(960, 600);
        game.settle();
        QCOMPARE(measures(), usual);
    }

    void aNewScaleReachesTheFrameBeforeTheNextPaint()
    {
        const TestWindow game;
        game.game->appearance.fitTo({1920, 1080});
        QCOMPARE(game.window().menuWidget()->font().pixelSize(), QApplication::font().pixelSize());
    }

    void f11TogglesFullScreenAndEscLeavesIt()
    {
        const TestWindow game;
        for (const Qt::Key leave : {Qt::Key_F11, Qt::Key_Escape}) {
            game.press(Qt::Key_F11);
            QVERIFY(game.window().isFullScreen() && game.action("fullScreen")->isChecked());
            game.press(leave);
            QVERIFY(!game.window().isFullScreen() && !game.action("fullScreen")->isChecked());
        }
    }

    void aSavedGeometryIsBroughtOntoTheScreen()
    {
        TestWindow game;
        game.window().setGeometry(1500, 900, 2500, 900);
        game.relaunch();
        QVERIFY(
            game.window().screen()->availableGeometry().contains(game.window().frameGeometry()));
    }
};

REGISTER_TEST(TestScale)
#include "tst_scale.moc"
