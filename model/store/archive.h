#pragma once

#include "model/friends/league.h"
#include "model/friends/ranking.h"
#include "model/friends/removal.h"
#include "model/records/achievements.h"
#include "model/records/historyentry.h"
#include "model/records/statistics.h"
#include "model/store/file/claims.h"
#include "model/store/file/guardedfile.h"
#include "model/store/transfer.h"
#include "model/text/pastereport.h"

#include <QTimer>

/// Saved games, as the rest of the program sees them. Every call waits for the disk, so the window
/// program keeps its Archive on a thread of its own. Nothing here throws: trouble with the file
/// becomes a problem() to show, and what could not be written waits in memory until it can be.
class Archive : public QObject
{
    Q_OBJECT

public:
    enum class IfFinished { Show, Practise };
    /// The rounds that are known, and why the file may hold more.
    using PartyRounds = std::pair<QList<Match>, Refusal>;
    using StatisticsAndHistory = std::pair<Statistics, QList<HistoryEntry>>;

    explicit Archive(const QString &path, QObject *parent = nullptr);

    /// Takes `match` as the one in play, and keeps other windows off it. It is written a moment
    /// later, with all that arrives until then. A solo game is left out until its first move.
    void saveSoon(const Match &match);

    /// Writes at once what saveSoon() has put off.
    void saveIfDue();

    /// This window plays no match any more.
    void leave();

    /// Deletes a party's game that is not the one in play, here or in another window.
    void discard(const Match &match);

    /// Writes what is waiting, and follows what the file has of the match in play.
    void flush() { sync(Connection::usualPatience); }

    /// The last try before closing, which waits longer for a lock. True if nothing is left.
    bool flushPatiently();

    /// The games with moves that the file lacks.
    QList<Match> unsaved() const;

    /// Writes the unsaved games to a file of their own, for the next start to merge.
    void spill();

    /// Each gives a match as it is stored now, reserved for this window.
    Answer<Match> take(QUuid id);
    Answer<Match> takeGameToResume(); ///< Errors::NoGame if there is none.

    /// The first play of the bridge of `fresh`; or `fresh`, marked as practice if it is.
    Answer<Match> takeBridge(Match fresh, IfFinished ifFinished);

    /// Refuses if showing `match` could give away the bridge of an unfinished first play.
    Refusal refuseSpoiler(const Match &match);

    Answer<std::optional<Match>> readLastPlayed();
    /// These four count the games that wait to be saved, too. The first gives the game played
    /// last, if that is unfinished.
    Answer<std::optional<Match>> readUnfinished();
    Answer<std::optional<Match>> readFirstPlay(BridgeCode code);
    Answer<Achievements> readAchievements(const QDateTime &now);
    Answer<Results> readResults(const QList<BridgeCode> &codes, const Identity &me);

    /// As GameTable::partyRounds(), followed by those that wait to be saved.
    PartyRounds readPartyRounds(const QDateTime &since);

    Answer<StatisticsAndHistory> readRecords(const HistoryPage &page);

    Answer<League> readWeek(QDate monday, QDate today, const Identity &me);
    Answer<Contest> readContest(BridgeCode code, QDate today, const Identity &me);
    Answer<PasteReport> addChat(const Chat &chat, const Identity &me);
    Refusal addResults(const QList<FriendResult> &results);

    Answer<Removal> planRemoval(const Person &person);
    Refusal remove(const Removal &removal);

    /// As mineElsewhere(), and unset if the bridge's first play has been begun here.
    std::optional<FriendResult> findMineElsewhere(BridgeCode code, const Identity &me);

    /// The name on the player's own pasted results. Empty if there is none.
    QString findOwnName(const Identity &me);

    Transfer::Result importFrom(const QString &file, const Transfer::Progress &progress = {},
                                const Identity &me = {});

    /// Deletes every game and every friend's result, in the files set aside too. False if it could
    /// not.
    bool erase();

    std::optional<StoreProblem> problem() const { return m_file.problem(); }
    GuardedFile &file() { return m_file; }

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);

    /// Whatever has been read may be out of date, or can be read now.
    void changed();

    /// The file has more commands of the match in play, or differs on whether it is practice.
    void revised(const Match &stored);

    /// The match in play has been erased, here or in another window.
    void erased(QUuid id);

private:
    /// The value is empty if there is no file yet.
    template <typename Query, typename... Arguments>
    auto read(Query query, const Arguments &...arguments)
    {
        using Value = std::invoke_result_t<Query, Connection &, Arguments...>;
        Value value = {};
        const Refusal refusal =
            runRead([&](Connection &connection) { value = query(connection, arguments...); });
        return refusal ? Answer<Value>(*refusal) : Answer<Value>(std::move(value));
    }
    /// A lock is soon gone, so the request is refused and can be made again. Other trouble may
    /// last, and must not stop play: the file then counts as empty.
    template <typename Value>
    static Answer<Value> emptyUnlessBusy(const Answer<Value> &answer)
    {
        return refusalOf(answer) == Errors::Unreadable ? Answer<Value>(Value()) : answer;
    }
    std::optional<Match> orUnsaved(BridgeCode code, const std::optional<Match> &stored) const;
    bool hasAnyFriend(const Identity &me);
    Answer<QList<Person>> readChampionsBefore(QDate monday, QDate today, const Identity &me);
    Refusal runRead(const GameFile::Work &work);
    static Refusal refusalFor(StoreTrouble failure, Error unlessBusy);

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
    QTimer m_nextWrite;            ///< Runs from saveSoon() until that is written.
    QTimer m_nextTry;              ///< Runs while a write or a read has failed.
};
