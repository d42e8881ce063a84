#pragma once

#include "model/items/rostermodel.h"

#include <QTableView>

/// A RosterModel on screen. A click or Space picks a cell, and a header its column or row.
class RosterTable : public QTableView
{
    Q_OBJECT

public:
    explicit RosterTable(QWidget *parent = nullptr);

    void setRoster(RosterModel &roster);
    void goToFirstPick();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitColumns();
    void toggle(const QModelIndex &index);

    RosterModel *m_roster = nullptr;
};
