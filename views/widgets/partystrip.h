#pragma once

#include "model/match.h"

#include <QWidget>

class SeatLabel;

/// A party's players in their order: whose turn it is and who is next, or at the end their falls.
class PartyStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PartyStrip(QWidget *parent = nullptr);

    void present(const Party &party, const Game &game);

private:
    static QString caption(const Party &party, const Game &game, int seat);

    QList<SeatLabel *> m_seats;
};
