#pragma once

#include "model/items/historyroles.h"
#include "model/records/days.h"
#include "model/records/historyentry.h"
#include "model/records/storeproblem.h"
#include "model/store/file/claims.h"
#include "model/store/file/guardedfile.h"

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

    /// The last try before closing, which waits longer for a lock. True if nothing is left.
    bool flushPatiently();

    /// The games with moves that the file lacks.
    QList<Match> unsaved() const;

    /// Leaves those in a file of their own, for the next start to merge.
    void spill();

    /// Stores `fresh` unless its code has a solo game, even if two windows try at the same time.
    void enterIfFirst(const Match &fresh);

    /// The match as it stands now, reserved for this window; or why not.
    std::variant<Match, Error> take(QUuid id);

    /// The same for a match that has just been read from the file, while that was watched.
    std::variant<Match, Error> takeStored(const Match &stored);

    std::optional<Match> lastPlayed();
    std::optional<Match> firstSoloPlay(BridgeCode code);

    /// Refuses if showing `match` could give away the bridge of another game, an unfinished first
    /// play.
    Refusal refuseSpoiler(const Match &match);

    QList<HistoryEntry> history(qint64 before, int count);

    QList<HistoryEntry> historyOf(HistoryFilter filter, qint64 before, int count);

    /// Counts the games that wait to be saved, too.
    Standing standing(const QDateTime &now);

    /// If that game set a new longest perfect bridge, the longest before it, or 0.
    std::optional<int> longestBeaten(QUuid id);

    /// Unset if the file cannot be read.
    std::optional<Records> records();

    /// Deletes every game. False if it could not.
    bool erase();

    std::optional<StoreProblem> problem() const { return m_file.problem(); }

    /// For long work on the file, and for why a call has failed.
    GuardedFile &file() { return m_file; }

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);

    /// Whatever has been read may be out of date, or can be read now.
    void changed();

    /// The match last saved is not the first play of its code.
    void replayFound(QUuid id);

private:
    template <typename Result>
    Result read(const std::function<Result(Connection &)> &query);
    std::optional<Match> load(QUuid id);
    void queue(const Match &match);
    void write(GameFile::Sync sync, std::chrono::milliseconds patience = Connection::usualPatience);
    bool claimUnsaved();
    void queueIfMissing();
    void scheduleRetry();
    void retry();

    GuardedFile m_file;
    Claims m_claims;
    std::optional<Match> m_inHand; ///< The match on screen, finished or not.
    QDateTime m_inHandSince;       ///< When it was last known to be in the file.
    std::optional<Match> m_taken;  ///< What take() gave out, until that is saved.
    QList<Match> m_unsaved;        ///< The least recently played first.
    QTimer m_retryTimer;
};
