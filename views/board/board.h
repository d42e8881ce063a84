#pragma once

#include "model/items/bridgetablemodel.h"
#include "views/board/scenery.h"
#include "views/board/stepscript.h"

#include <QWidget>

#include <future>

class BridgeView;
class Walker;

/// The picture of a game: scenery, the grid of tiles over it, and the walker over both. The
/// whole bridge always fits. A page lays its controls over the board, as children.
class Board : public QWidget
{
    Q_OBJECT

public:
    explicit Board(QWidget *parent = nullptr);

    /// All that the board shows of a game comes from here.
    void setModel(BridgeTableModel &model);
    void setAnimated(bool animated);

    /// Whose colour and number the walker wears; unset in a solo game.
    void setSeat(std::optional<int> seat);

    /// Paints the scenery for a board of that size on another thread, while the page is made ready.
    void paintAhead(QSize size);

    /// Takes the grid out of the Tab order, for a board that is only a picture.
    void makeDecorative();

    /// True until the picture shows whether the last step held.
    bool isInSuspense() const;

    /// Skips the moment of suspense, and the tune of a win.
    void endSuspense();

    /// From 0 while that tune plays, to 1 once the medal has arrived.
    qreal medalArrival() const;

    /// The top of something that high: `wanted`, or higher up if it would reach the deck from
    /// there.
    int placeInSky(int wanted, int height) const;

    /// What lies below the bridge.
    QRect gorge() const;

    /// Skips to the end of whatever is moving.
    void settle();

signals:
    void laneClicked(Lane lane);
    void suspenseEnded();
    void cued(const Sound &sound);
    void medalArrivalChanged(qreal arrival);
    void laidOut();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Scenery sceneryAt(QSize size) const;
    void paintScenery();
    void layOut();
    void followTrail();
    void followSecret();
    void moveFrontier();
    QRectF frontierCaption() const;
    QRect frontierArea() const;
    void paintFrontier(QPainter &painter) const;

    BridgeView *m_view;
    Walker *m_walker;
    const BridgeTableModel *m_model = nullptr;
    BoardGeometry m_geometry;
    QImage m_scenery;
    Scenery m_ahead;
    std::future<QImage> m_paintedAhead;
    int m_frontier = 0;
};
