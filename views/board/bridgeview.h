#pragma once

#include "model/command.h"
#include "views/input/latininput.h"

#include <QTableView>

/// The grid of tiles: a bare, see-through table over the board's scenery.
class BridgeView : public LatinInput<QTableView>
{
    Q_OBJECT

public:
    explicit BridgeView(QWidget *parent = nullptr);

    void setCellSize(QSize size);

signals:
    /// A tile of the next column was clicked.
    void laneClicked(Lane lane);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
};
