#pragma once

#include "model/records.h"
#include "model/store/claims.h"
#include "model/store/gamefile.h"
#include "model/storeproblem.h"

#include <QTimer>

#include <variant>

/// Saved games, as the rest of the program sees them. Nothing here throws: trouble with the file
/// becomes a problem() to show, and what could not be written waits in memory until it can be.
class Archive : public QObject
{
    Q_OBJECT

public:
    explicit Archive(const QString &path, QObject *parent = nullptr);

    /// Saves the match that this window is playing, and keeps other windows off it.
    void save(const Match &match);

    /// This window plays no match any more.
    void leave();

    /// Tries again to write what is waiting.
    void flush();

    /// The match as it stands now, reserved for this window; or why not.
    std::variant<Match, Error> take(QUuid id);

    std::optional<Match> lastPlayed();
    std::optional<Match> firstSoloPlay(BridgeCode code);
    QList<HistoryEntry> history(qint64 before, int count);

    /// Unset if the file cannot be read.
    std::optional<Records> records();

    /// Deletes every game. False if it could not.
    bool erase();

    std::optional<StoreProblem> problem() const { return m_failure ? m_failure : m_setAside; }

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);

private:
    template <typename Result>
    Result read(const std::function<Result(Connection &)> &query);
    bool guarded(const std::function<void()> &work);
    std::optional<StoreFailure::Kind> failureOf(const std::function<void()> &work);
    bool replaceDamagedFile();
    void writeUnsaved();
    void report(std::optional<StoreProblem> &slot, const std::optional<StoreProblem> &problem);

    GameFile m_file;
    Claims m_claims;
    std::optional<Match> m_current; ///< The unfinished match being played.
    QList<Match> m_unsaved;         ///< The least recently played first.
    QTimer m_retryTimer;
    std::optional<StoreProblem> m_failure;
    std::optional<StoreProblem> m_setAside;
};
