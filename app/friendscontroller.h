#pragma once

#include "app/storethread.h"
#include "model/match/matchmaker.h"
#include "model/records/league.h"
#include "model/text/pastereport.h"
#include "model/text/shared.h"

/// Reads pasted chats into the saved games, and answers who has done what on a bridge or in a week.
class FriendsController : public QObject
{
    Q_OBJECT

public:
    FriendsController(StoreThread &store, MatchMaker maker);

public slots:
    /// Keeps the results in a chat, and goes where they lead. In mid-game it stays on the page.
    void paste(const QString &text);

    /// The same for what was entered as a code, which always leads somewhere.
    void enter(const QString &text);

    void setOwnName(const QString &name);
    void followMatch(const Match &match);
    void forgetMatch();

    /// Whether another page lies over the game's.
    void setGameCovered(bool covered) { m_isGameCovered = covered; }

    /// Opens the week of the day in play, or else this one.
    void open();
    void openWeek(QDate anyDay);

    /// The week is no longer on show, and need not be kept up to date.
    void close() { m_league.reset(); }
    void removeFriend(const QString &name);
    void copyRanking();

    /// Reads again whatever is on show.
    void refresh();

signals:
    /// Friends' results on the bridge in play.
    void bridgeResultsChanged(const QList<FriendResult> &results);

    /// Comes before weekOpened(), and whenever the week on show has changed.
    void weekRead(const League &league, QDate today);
    void weekOpened();
    void copied(Shared what, const QString &text);

    /// A paste had results of one bridge, or no result and one code.
    void resultsPasted(BridgeCode code);
    void codePasted(BridgeCode code);

    /// Comes after the page that the paste leads to.
    void chatRead(const PasteReport &report);

private:
    QDate today() const { return dateInKorea(m_maker.now()); }
    void showWeek(const League &league);
    void goTo(const QList<BridgeCode> &codes);
    void fetchBridgeResults(const std::function<void()> &then = {});
    auto weekQuestion(QDate monday) const;

    StoreThread &m_store;
    MatchMaker m_maker;
    QString m_ownName;
    std::optional<BridgeCode> m_code; ///< Of the match in play, if friends can be compared with it.
    std::optional<QDate> m_day;
    bool m_isMidGame = false;
    bool m_isGameCovered = false;
    std::optional<League> m_league; ///< The one on show.
};
