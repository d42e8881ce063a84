#pragma once

#include "model/match/snapshot.h"

#include <QLabel>

/// In large letters in a player's colour: whose turn it is, who has fallen, or who has won.
class TurnBanner : public QLabel
{
    Q_OBJECT

public:
    explicit TurnBanner(QWidget *parent = nullptr);

    /// With the names in full. Empty for a solo game.
    static QString lineFor(const Snapshot &game);

    void present(const Snapshot &game);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fitNames();

    Snapshot m_game;
    QString m_line; ///< In full.
};
