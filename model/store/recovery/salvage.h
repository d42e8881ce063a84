#pragma once

#include "model/store/tables/tableshape.h"

#include <QVariantList>

/// Gets a row's `number` and columns, and how far the reading has got, from 0 to 1. A row too large
/// to load is empty.
using TakeRow = std::function<void(const QVariantList &, double)>;

/// Finds the rows of a table in the bytes of a damaged file and of its write-ahead log. SQL reaches
/// a row only through the schema and a tree of pages; this needs nothing but the row itself. A row
/// may be nonsense, come twice, or be in an earlier state.
void salvageRows(const QString &path, const TableShape &table, const TakeRow &take);
