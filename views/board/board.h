#pragma once

#include "model/items/bridgetablemodel.h"
#include "views/board/boardgeometry.h"

#include <QWidget>

class BridgeView;
class Walker;

/// The picture of a game: scenery, the grid of tiles over it, and the walker over both. The
/// whole bridge always fits.
class Board : public QWidget
{
    Q_OBJECT

public:
    explicit Board(QWidget *parent = nullptr);

    void setModel(BridgeTableModel &model);
    void setAnimated(bool animated);

    /// Whose colour and number the walker wears; unset in a solo game.
    void setSeat(std::optional<int> seat);

    /// Takes the grid out of the Tab order, for a board that is only a picture.
    void makeDecorative();

    /// How far the game has got. A step beyond that is held in suspense, and a line marks the
    /// place.
    void setColumnsShown(int columns);

    /// While this holds, the picture does not yet show whether the last step held.
    bool isInSuspense() const;
    void endSuspense();

    /// Skips to the end of whatever is moving.
    void settle();

    QSize minimumSizeHint() const override;
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void laneClicked(Lane lane);
    void suspenseEnded();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void layOut();
    void followTrail();
    void veilLastStep(bool veiled);
    QRect frontierArea() const;
    void paintFrontier(QPainter &painter) const;
    void paintFocusRing(QPainter &painter) const;

    BridgeView *m_view;
    Walker *m_walker;
    const BridgeTableModel *m_model = nullptr;
    BoardGeometry m_geometry;
    QPixmap m_scenery;
    int m_columnsShown = 0;
    int m_veiledColumn = 0;
};
