#include "tests/support/contrast.h"
#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"
#include "views/style/scale.h"

#include <QTableView>

namespace {

/// One tile as the window shows it, through the board's perspective.
class SeenTile
{
public:
    SeenTile(const TestWindow &game, Lane lane, int column)
        : m_picture(game.find<Board>()->grab().toImage())
        , m_scene(BoardGeometry::fit(m_picture.size(), game.table()->model()->columnCount()))
        , m_cell(m_scene.cell(lane, column))
    {
    }

    /// (0, 0) is the middle, and 1 is half of the tile's shorter side away from it.
    QColor at(QPointF place) const
    {
        const qreal half = std::min(m_cell.width(), m_cell.height()) / 2;
        const QPointF seen = m_scene.deck.toBoard().map(m_cell.center() + place * half);
        return m_picture.pixelColor(qFloor(seen.x()), qFloor(seen.y()));
    }

    /// The greatest contrast with the middle, on the way out from it.
    double contrastTowards(qreal degrees) const
    {
        double most = 1;
        for (int step = 0; step <= 40; ++step)
            most =
                std::max(most, contrast(at({}), at(QLineF::fromPolar(0.02 * step, degrees).p2())));
        return most;
    }

    /// Outside any mark.
    QColor ground() const
    {
        return at({0, 0.38 * m_cell.height() * 2 / std::min(m_cell.width(), m_cell.height())});
    }

private:
    QImage m_picture;
    BoardGeometry m_scene;
    QRectF m_cell;
};

void verifyRing(const SeenTile &tile)
{
    QVERIFY2(contrast(tile.at({}), tile.ground()) < 1.3, "the tile does not show through the O");
    for (int degrees = 0; degrees < 360; degrees += 30)
        QCOMPARE_GE(tile.contrastTowards(degrees), 3);
}

void verifyCross(const SeenTile &tile)
{
    for (const int degrees : {45, 135, 225, 315}) {
        QVERIFY2(contrast(tile.at({}), tile.at(QLineF::fromPolar(0.35, degrees).p2())) < 1.5,
                 "the X's arms do not meet");
        QCOMPARE_GE(contrast(tile.at({}), tile.at(QLineF::fromPolar(0.5, degrees + 45).p2())), 3);
    }
}

} // namespace

/// What has to stand out, judged from the pixels alone and with no reference picture.
class TestMarks : public QObject
{
    Q_OBJECT

private slots:
    void anOHasAHoleAnXHasNoneAndBothStandOut_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("length");
        for (const char *theme : {"lightTheme", "darkTheme"}) {
            for (const QSize size : {Scale::smallestWindow(), QSize(1600, 900)}) {
                for (const int length : {3, 12, 20})
                    QTest::addRow("%s, %d wide, %d columns", theme, size.width(), length)
                        << theme << size << length;
            }
        }
    }

    void anOHasAHoleAnXHasNoneAndBothStandOut()
    {
        QFETCH(QString, theme);
        QFETCH(QSize, size);
        QFETCH(int, length);
        const TestWindow game("UD");
        game.trigger("animations");
        game.trigger(theme);
        game.window().resize(size);
        game.start(length);
        game.type("UDD");
        verifyRing({game, Lane::Up, 0});
        verifyRing({game, Lane::Down, 1});
        verifyCross({game, Lane::Down, 2});
        game.type("RUU"); // A slip has a tile of its own.
        verifyCross({game, Lane::Up, 1});

        game.trigger("newGame");
        game.start(length);
        game.type(lettersOf(game.match().game.bridge())); // And so has a perfect win.
        verifyRing({game, Lane::Up, 0});
        verifyRing({game, Lane::Down, 1});
    }

    void everySeatsBannerStandsOutFromTheSky()
    {
        const TestWindow game("U");
        game.startParty(20, QString("a b c d e f g h").split(' '));
        for (const char *theme : {"lightTheme", "darkTheme"}) {
            game.trigger(theme);
            for (const QChar key : QString("DR").repeated(Party::maxSize)) {
                game.type(key);
                const QImage window = game.window().grab().toImage();
                const QRect banner = game.placeOf("banner");
                const QColor edge = window.pixelColor(banner.center().x(), banner.top() + 1);
                const QColor sky = window.pixelColor(banner.center().x(), banner.top() - 2);
                QCOMPARE_GE(contrast(edge, sky), 3);
            }
        }
    }
};

REGISTER_TEST(TestMarks)
#include "tst_marks.moc"
