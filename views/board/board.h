#pragma once

#include "model/bridgetablemodel.h"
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

    /// Takes the grid out of the Tab order, for a board that is only a picture.
    void makeDecorative();

    QSize minimumSizeHint() const override { return {400, 110}; }
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void laneClicked(Lane lane);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void layOut();
    void followTrail();
    void paintFocusRing(QPainter &painter) const;

    BridgeView *m_view;
    Walker *m_walker;
    const BridgeTableModel *m_model = nullptr;
    BoardGeometry m_geometry;
    QPixmap m_scenery;
};
