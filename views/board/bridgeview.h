#pragma once

#include "model/rules/command.h"
#include "views/board/deck.h"
#include "views/input/latininput.h"

#include <QTableView>

class TileDelegate;

/// The grid of tiles: a bare, see-through table over the board's scenery. Its cells lie where a
/// Deck puts them, and not in straight rows and columns.
class BridgeView : public LatinInput<QTableView>
{
    Q_OBJECT

public:
    explicit BridgeView(QWidget *parent = nullptr);

    /// Takes the deck's place on the board.
    void setDeck(const Deck &deck);

    /// Holds back what the step onto `column` has changed. Unset shows it.
    void setVeil(std::optional<int> column);

    /// Lights up the path on that many columns, from the first.
    void setLit(int columns);

    QRect visualRect(const QModelIndex &index) const override;
    QModelIndex indexAt(const QPoint &point) const override;

signals:
    /// A tile of the next column was clicked.
    void laneClicked(Lane lane);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QTransform planToView() const;
    void updateColumns(int first, int end);

    TileDelegate *m_delegate;
    Deck m_deck;
};
