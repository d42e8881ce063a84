#include "tests/support/pictures.h"
#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"
#include "views/style/colors.h"

#include <QPainter>
#include <QTableView>

namespace {

constexpr QSize boardSize(800, 520);

/// The deck without its numbers, and with the letters on its tiles painted over, so that no font
/// decides anything.
QImage deckWithoutText(const TestWindow &game)
{
    auto *board = game.find<Board>();
    board->settle();
    game.settle();
    const QAbstractItemModel &model = *game.table()->model();
    const BoardGeometry scene = BoardGeometry::fit(boardSize, model.columnCount());
    QImage picture = board->grab().toImage();
    QPainter painter(&picture);
    painter.setTransform(scene.deck.toBoard());
    for (int column = 0; column < model.columnCount(); ++column) {
        for (const Lane lane : {Lane::Up, Lane::Down}) {
            const QModelIndex index = model.index(BridgeTableModel::rowOf(lane), column);
            const QRectF tile = scene.cell(lane, column);
            const qreal side = std::min(tile.width(), tile.height());
            QRectF letter(0, 0, 0.62 * side, 0.62 * side);
            letter.moveCenter(tile.center());
            const QRectF badge(tile.topRight() - QPointF(0.4 * side, 0), letter.size() * 0.65);
            if (index.data(BridgeTableModel::NextRole).toBool())
                painter.fillRect(letter, Qt::gray);
            if (index.data(BridgeTableModel::SlipRole).toBool())
                painter.fillRect(badge, Qt::gray);
        }
    }
    painter.end();
    const int top = scene.deck.bounds().top() - 20;
    return picture.copy(0, top, boardSize.width(), scene.girder().top() - top);
}

} // namespace

/// Every face of a tile against tests/pictures/, under any Qt and with any fonts.
class TestTiles : public QObject
{
    Q_OBJECT

private slots:
    /// A window takes the palette that it finds for the desktop's.
    void init() { QApplication::setPalette(Colors::lightPalette()); }

    void everyFaceInBothLanes_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<int>("length");
        for (const char *theme : {"light", "dark", "contrast"}) {
            for (const int length : {3, 12, 20})
                QTest::addRow("tiles-%s-%d", theme, length) << theme << length;
        }
    }

    void everyFaceInBothLanes()
    {
        QFETCH(QString, theme);
        QFETCH(int, length);
        const TestWindow game("UD");
        if (theme == "contrast")
            game.game->settings.setDesktop({false, true, std::pair(0x000000, 0xffff00)});
        else
            game.trigger(theme + "Theme");
        game.window().menuWidget()->hide(); // Its height is the font's.
        game.window().resize(boardSize);
        game.start(length);
        QList<QImage> decks;
        // Bad luck in each lane, a walk between the two, and a slip in each lane.
        for (const char *keys : {"UU", "RUD", "D", "RUU", "RUDD"}) {
            game.type(keys);
            decks << deckWithoutText(game);
        }
        game.game->controller.start(length);
        game.type(lettersOf(game.match().game.bridge()));
        decks << deckWithoutText(game);
        Pictures::verify(Pictures::sheetOf(decks),
                         QString("tests/pictures/%1.png").arg(QTest::currentDataTag()));
    }
};

REGISTER_TEST(TestTiles)
#include "tst_tiles.moc"
