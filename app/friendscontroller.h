#pragma once

#include "app/storethread.h"
#include "model/match/matchmaker.h"
#include "model/records/league.h"
#include "model/text/pastereport.h"

/// Reads pasted chats into the saved games, and answers who has done what on a bridge or in a week.
class FriendsController : public QObject
{
    Q_OBJECT

public:
    /// Whether a paste may lead to another page.
    enum class After { GoThere, Stay };

    FriendsController(StoreThread &store, MatchMaker maker);

    /// Friends' results on the bridge in play, as far as they have been read.
    const QList<FriendResult> &onThisBridge() const { return m_onThisBridge; }

    /// As of the last weekOpened() or weekRefreshed().
    const League &league() const { return m_league; }
    QDate today() const { return dateInKorea(m_maker.now()); }

    void readChat(const QString &text, After after);

public slots:
    void setOwnName(const QString &name);
    void followMatch(const Match &match);
    void openWeek(QDate anyDay);
    void refreshWeek();
    void removeFriend(const QString &name);

signals:
    void bridgeResultsChanged();

    /// What league() holds may be out of date.
    void outdated();
    void weekOpened();
    void weekRefreshed();

    /// A paste had results of one bridge, or no result and one code.
    void resultsPasted(BridgeCode code);
    void codePasted(BridgeCode code);

    /// Comes after the page that the paste leads to.
    void chatRead(const PasteReport &report);

private:
    void goTo(const QList<BridgeCode> &codes);
    void fetchBridgeResults(const std::function<void()> &then = {});
    auto weekQuestion(QDate monday) const;

    StoreThread &m_store;
    MatchMaker m_maker;
    QString m_ownName;
    std::optional<BridgeCode> m_code;
    QList<FriendResult> m_onThisBridge;
    League m_league;
};
