#pragma once

#include <QListView>

/// A list whose items stand side by side and share the width, with no ground of its own.
class SlotList : public QListView
{
    Q_OBJECT

public:
    explicit SlotList(QWidget *parent = nullptr);

    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void updateGeometries() override;
};

/// For a delegate of a SlotList: each item fills its slot.
class SlotDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};
