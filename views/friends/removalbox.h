#pragma once

#include "model/friends/removal.h"

#include <QMessageBox>

/// Asks before a friend is removed, and says exactly what will go and what will stay.
class RemovalBox : public QMessageBox
{
    Q_OBJECT

public:
    RemovalBox(const Removal &removal, QWidget *parent);

signals:
    /// Without the damaged copies, unless the player has ticked them.
    void confirmed(const Removal &removal);

private:
    static QString details(const Removal &removal);
};
