#pragma once

#include "model/friends/results.h"

#include <QDialog>

#include <memory>

namespace Ui {
class PlayerDialog;
}

/// Asks, on another host, whether this is still the player who shared from here. It opens with the
/// focus on the question, so that no key that was meant for the game can answer it.
class PlayerDialog : public QDialog
{
    Q_OBJECT

public:
    PlayerDialog(const Identity &known, QWidget *parent);
    ~PlayerDialog() override;

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void answered(bool isSamePlayer);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::unique_ptr<Ui::PlayerDialog> m_ui;
};
