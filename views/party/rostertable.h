#pragma once

#include "model/items/rosterpicks.h"

#include <QTableView>

/// A roster on screen. A click, a drag or Space picks cells, and a header its column or row.
class RosterTable : public QTableView
{
    Q_OBJECT

public:
    explicit RosterTable(QWidget *parent = nullptr);

    void setPicks(RosterPicks &picks);

    /// Qt would pick the cell that a typed letter leads to, and try to pick a whole sheet.
    void keyboardSearch(const QString & /*search*/) override {}
    void selectAll() override {}

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void showEvent(QShowEvent *event) override;

private:
    void fitColumns();
    void fitTitle(const QModelIndex &title);
};
