#pragma once

#include "model/friends/friendresult.h"

#include <QMessageBox>

/// Asks whether a result under the player's name, from another computer, is their own.
class OwnerBox : public QMessageBox
{
    Q_OBJECT

public:
    OwnerBox(const FriendResult &result, QWidget *parent);

signals:
    void answered(bool isMine);
};
