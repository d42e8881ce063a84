#pragma once

#include <QList>

#include <algorithm>

/// Sorts `rows`, the best first, and sets each one's `place`. Equals keep their order and share a
/// place: 1, 1, 3.
template <typename Row, typename Beats>
void givePlaces(QList<Row> &rows, Beats beats)
{
    std::stable_sort(rows.begin(), rows.end(), beats);
    for (int row = 0; row < rows.size(); ++row)
        rows[row].place =
            row == 0 || beats(rows[row - 1], rows[row]) ? row + 1 : rows[row - 1].place;
}
