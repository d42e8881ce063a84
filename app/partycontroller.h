#pragma once

#include <QObject>

#include <optional>

class GameController;
class Party;
class Settings;

/// Decides what the party's dialog starts out with, and whether a series goes on.
class PartyController : public QObject
{
    Q_OBJECT

public:
    PartyController(GameController &controller, Settings &settings);

public slots:
    /// The player has typed a length on the start page, and not started a game yet.
    void noteLength(int length) { m_typedLength = length; }
    void prepare();
    void start(int length, const Party &party, bool keepsWins);

signals:
    /// `hasWins`: someone in the party that is playing has won a round.
    void prepared(const QStringList &names, int length, bool hasWins);

private:
    GameController &m_controller;
    Settings &m_settings;
    std::optional<int> m_typedLength;
};
