#pragma once

#include "views/widgets/plaintable.h"

#include <QDate>

/// A DayModel as badges under the days of the week.
class DayGrid : public PlainTable
{
    Q_OBJECT

public:
    explicit DayGrid(QWidget *parent = nullptr);

signals:
    /// The keys lead to that day, which may lie in another month.
    void dayWanted(QDate day);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};
