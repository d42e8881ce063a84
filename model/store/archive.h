#pragma once

#include "model/records/days.h"
#include "model/records/friendresult.h"
#include "model/records/historyentry.h"
#include "model/store/file/claims.h"
#include "model/store/file/guardedfile.h"
#include "model/store/transfer.h"

#include <QTimer>

/// Saved games, as the rest of the program sees them. Every call waits for the disk, so the window
/// program keeps its Archive on a thread of its own. Nothing here throws: trouble with the file
/// becomes a problem() to show, and what could not be written waits in memory until it can be.
class Archive : public QObject
{
    Q_OBJECT

public:
    enum class IfFinished { Show, Practise };
    using RecordsAndHistory = std::pair<Records, QList<HistoryEntry>>;

    explicit Archive(const QString &path, QObject *parent = nullptr);

    /// Takes `match` as the one in play, and keeps other windows off it. It is written a moment
    /// later, with all that arrives until then. A solo game is left out until its first move.
    void saveSoon(const Match &match);

    /// Writes at once what saveSoon() has put off.
    void saveIfDue();

    /// This window plays no match any more.
    void leave();

    /// Writes what is waiting, and follows what the file has of the match in play.
    void flush() { sync(Connection::usualPatience); }

    /// The last try before closing, which waits longer for a lock. True if nothing is left.
    bool flushPatiently();

    /// The games with moves that the file lacks.
    QList<Match> unsaved() const;

    /// Leaves those in a file of their own, for the next start to merge.
    void spill();

    /// Each gives a match as it is stored now, reserved for this window.
    Answer<Match> take(QUuid id);
    Answer<Match> takeGameToResume(); ///< Error::NoGame if there is none.

    /// The first play of the bridge of `fresh`; or `fresh`, marked as practice if it is.
    Answer<Match> takeBridge(Match fresh, IfFinished ifFinished);

    /// Refuses if showing `match` could give away the bridge of an unfinished first play.
    Refusal refuseSpoiler(const Match &match);

    /// These two count the games that wait to be saved, too.
    Answer<Standing> readStanding(const QDateTime &now);
    Answer<QList<FriendResult>> readOwnResults(const QList<BridgeCode> &codes);

    Answer<RecordsAndHistory> readRecords(const HistoryPage &page);
    Answer<QList<FriendResult>> readFriends(const QList<BridgeCode> &codes);

    /// Gives the number of results that were new.
    Answer<int> addFriends(const QList<FriendResult> &results);
    Refusal removeFriend(const QString &name);

    Transfer::Result importFrom(const QString &file, const Transfer::Progress &progress = {});

    /// Deletes every game and every friend's result, in the files set aside too. False if it could
    /// not.
    bool erase();

    std::optional<StoreProblem> problem() const { return m_file.problem(); }
    GuardedFile &file() { return m_file; }

    // These come back empty if the read fails.
    std::optional<Match> lastPlayed();
    std::optional<Match> firstSoloPlay(BridgeCode code);
    Standing standing(const QDateTime &now);

    // Kept only for programs written against earlier releases.
    void save(const Match &match);
    void enterIfFirst(const Match &fresh);
    Answer<Match> takeStored(const Match &stored) { return take(stored.id); }
    QList<HistoryEntry> history(qint64 before, int count);
    QList<HistoryEntry> historyOf(HistoryFilter filter, qint64 before, int count);
    std::optional<int> longestBeaten(QUuid id);
    std::optional<Records> records();

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);

    /// Whatever has been read may be out of date, or can be read now.
    void changed();

    /// The file has more commands of the match in play, or differs on whether it is practice.
    void revised(const Match &stored);

    /// The match in play has been erased, here or in another window.
    void erased(QUuid id);

    // Kept only for programs written against earlier releases: revised() says the same.
    void replayFound(QUuid id);

private:
    template <typename Query, typename... Arguments>
    auto read(Query query, const Arguments &...arguments);
    template <typename Value>
    Answer<Value> answer(const Value &justRead) const;
    static Refusal refusalFor(StoreTrouble failure, Error unlessBusy);

    /// A lock passes, so the answer is "busy". Other trouble may last, and must not stop play.
    bool wasBusy() const { return m_file.readFailure() == StoreFailure::Kind::Busy; }

    void queue(const Match &match);
    void sync(std::chrono::milliseconds patience);
    bool commitUnsaved(const GameFile::Work &work,
                       std::chrono::milliseconds patience = Connection::usualPatience);
    void follow(const Match &match, std::optional<Match> stored);
    void scheduleRetry();

    GuardedFile m_file;
    Claims m_claims;
    std::optional<Match> m_inPlay; ///< The match on screen, finished or not.
    QList<Match> m_unsaved;        ///< The least recently played first.
    QTimer m_nextWrite;            ///< It runs only while something waits.
};
