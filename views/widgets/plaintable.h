#pragma once

#include <QTableView>

/// A table that fills its room: no frame, no grid and no ground of its own.
class PlainTable : public QTableView
{
    Q_OBJECT

public:
    explicit PlainTable(QWidget *parent = nullptr);

    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
};
