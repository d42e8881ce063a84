#pragma once

#include "model/match/matchmaker.h"
#include "model/store/archive.h"
#include "model/text/sharedresult.h"

/// Opens the games that depend on what is saved: the last one, a day's bridge, and a code's.
class ArchiveController : public QObject
{
    Q_OBJECT

public:
    ArchiveController(Archive &archive, MatchMaker maker, QObject *parent = nullptr);

public slots:
    /// Does nothing if the game played `last` is done with, or belongs to another window.
    void resumeLast(const std::optional<Match> &last);
    Refusal resume(QUuid id) { return open(m_archive.take(id)); }

    /// The day's first play as it stands, or a new game if it was not begun.
    Refusal openDaily();
    Refusal openDay(QDate day);

    /// Goes on with the bridge's first play if that is unfinished. If it is finished, a friend's
    /// result is set beside it, and a bare code starts practice.
    Refusal openShared(const SharedResult &shared);

    /// The player has moved on, so a request that found the records busy must not be taken up.
    void dropPostponed() { m_postponed = nullptr; }

signals:
    void matchReady(const Match &match);

private:
    enum class IfFinished { Show, Practise };

    Refusal openBridge(Match fresh, IfFinished ifFinished);
    Refusal open(std::variant<Match, Error> taken, const std::optional<Score> &rival = {});
    bool postpone(const std::function<void()> &request);

    Archive &m_archive;
    MatchMaker m_maker;
    std::function<void()> m_postponed;
};
