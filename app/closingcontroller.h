#pragma once

#include "app/storethread.h"

class GameController;
class Settings;

/// Lets the program end only with every game saved, exported, or given up by the player.
class ClosingController : public QObject
{
    Q_OBJECT

public:
    ClosingController(StoreThread &store, const GameController &game, Settings &settings);

    /// Waits for the saves. If games are left, it emits unsavedFound() and goes on waiting for
    /// them.
    bool mayClose();

public slots:
    void exportUnsaved(const QString &file);

    /// For when the program is being ended from outside, and the player cannot be asked.
    void saveWithoutAsking(const QByteArray &geometry);

signals:
    void unsavedFound(qsizetype games);

    /// The games that were waited for have been saved, or exported.
    void finished();

private:
    void followProblem(const std::optional<StoreProblem> &problem);

    StoreThread &m_store;
    Settings &m_settings;
    bool m_isWaiting = false;
};
