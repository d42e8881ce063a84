#pragma once

#include "app/friendsquestions.h"
#include "app/storethread.h"
#include "model/match/matchmaker.h"
#include "model/text/sharetext.h"

/// Reads pasted chats into the saved games, and answers who has done what on a bridge or in a week.
class FriendsController : public QObject
{
    Q_OBJECT

public:
    FriendsController(StoreThread &store, MatchMaker maker, Identity me);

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
    void openLastWeek() { openWeek(today().addDays(-7)); }

    /// The week is no longer on show, and need not be kept up to date.
    void close() { m_league.reset(); }
    void removeFriend(const Person &person);
    void copyRanking();

    /// Reads again whatever is on show.
    void refresh();

signals:
    /// What has been pasted of the bridge in play, and who wears a crown there.
    void contestChanged(const Results &results, const QList<Person> &crowned);

    /// For the start page. It comes after that page, so it delays no first frame.
    void lastWeekRead(const League &league);

    /// Comes before weekOpened(), and whenever the week on show has changed.
    void weekRead(const League &league);
    void weekOpened();
    void copied(Shared what, const QString &text);

    /// A paste had results of one bridge, or no result and one code.
    void resultsPasted(BridgeCode code);
    void codePasted(BridgeCode code);

    /// Comes after the page that the paste leads to.
    void chatRead(const PasteReport &report);

private:
    QDate today() const { return dateInKorea(m_maker.now()); }
    FriendsQuestions questions() const { return {m_me, today()}; }
    void showWeek(const League &league);
    void goTo(const QList<BridgeCode> &codes);
    void fetchContest(const std::function<void()> &then = {});
    void fetchLastWeek();
    auto weekQuestion(QDate monday) const;

    StoreThread &m_store;
    MatchMaker m_maker;
    Identity m_me;
    std::optional<BridgeCode> m_code; ///< Of the match in play, if friends can be compared with it.
    std::optional<QDate> m_day;
    bool m_isOnStartPage = false;
    bool m_isMidGame = false;
    bool m_isGameCovered = false;
    std::optional<League> m_league; ///< The one on show.
};
