#pragma once

#include <QObject>

#include <optional>

class GameController;
class Settings;

/// Decides what the party's dialog starts out with, and remembers who played.
class PartyController : public QObject
{
    Q_OBJECT

public:
    PartyController(GameController &controller, Settings &settings);

public slots:
    /// The player has typed a length on the start page, and not started a game yet.
    void noteLength(int length) { m_typedLength = length; }
    void prepare();

signals:
    void prepared(const QStringList &names, int length);

private:
    Settings &m_settings;
    std::optional<int> m_typedLength;
};
