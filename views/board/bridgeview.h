#pragma once

#include "model/rules/command.h"
#include "views/input/latininput.h"

#include <QTableView>

class TileDelegate;

/// The grid of tiles: a bare, see-through table over the board's scenery.
class BridgeView : public LatinInput<QTableView>
{
    Q_OBJECT

public:
    explicit BridgeView(QWidget *parent = nullptr);

    void setCellSize(QSize size);

    /// Holds back what the step onto `column` has changed. Unset shows it.
    void setVeil(std::optional<int> column);

signals:
    /// A tile of the next column was clicked.
    void laneClicked(Lane lane);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    TileDelegate *m_delegate;
};
