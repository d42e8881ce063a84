#pragma once

#include "app/achievementscontroller.h"

class Settings;

/// Everything to do with friends: what is copied for their chat, what is pasted from it, and who
/// has done what on a bridge or in a week.
class FriendsController : public QObject
{
    Q_OBJECT

public:
    FriendsController(StoreThread &store, const GameController &game,
                      const AchievementsController &achievements, Settings &settings);

    /// On the bridge in play. The player is in it once the game is over.
    Ranking ranking() const;

public slots:
    /// The first result that is copied, and the first with a new tag, is followed by nameOffered().
    void copyResult();
    void copyUnderName(const QString &name);
    void copyCode();
    void copyRanking();
    void editName();

    /// If the player has no name here, and their own pasted results bear one.
    void offerNameOfOwnResults();

    /// Keeps the results in a chat, and goes where they lead. In mid-game it stays on the page.
    void paste(const QString &text);

    /// The same for what was entered as a code, which always leads somewhere.
    void enter(const QString &text);

    /// Whether another page lies over the game's.
    void setGameCovered(bool covered) { m_isGameCovered = covered; }

    /// Opens the week of the day in play, or else this one.
    void open();
    void openWeek(QDate anyDay);
    void openLastWeek() { openWeek(today().addDays(-7)); }

    /// The week is no longer on show, and need not be kept up to date.
    void close() { m_league.reset(); }
    /// Is answered by removalPlanned(), and changes nothing.
    void planRemoval(const Person &person);
    void remove(const Removal &removal);

signals:
    void copied(const QString &text, const Wording &confirmation);
    void resultCopied();
    void refused(Error error);

    /// nameOffered() asks on the result's page, and the next two in a dialog.
    void nameOffered(const QString &suggestion);
    void nameWanted(const QString &present);
    void earlierNameFound(const QString &name);

    /// A paste had results of one bridge, or no result and one code.
    void resultsPasted(BridgeCode code);
    void codePasted(BridgeCode code);

    /// Comes after the page that the paste leads to.
    void chatRead(const Wording &report);

    void rankingChanged(const Ranking &ranking);

    /// For the start page. It comes after that page, so it delays no first frame.
    void lastWeekRead(const League &league);

    /// Comes before weekOpened(), and whenever the week on show has changed.
    void weekRead(const League &league);
    void weekOpened();
    void removalPlanned(const Removal &removal);

private:
    QDate today() const { return m_achievements.current().today(); }
    bool isMidGame() const;
    void offerName();
    void drawNewTag();
    void goTo(const PasteReport &paste);
    void report(const PasteReport &paste);
    Results resultsInPlay() const;
    void drawNewTagIfInUse();
    void followMatch();
    void refresh();
    void fetchContest();
    void fetchLastWeek();
    auto weekQuestion(QDate monday) const;
    auto nameQuestion() const;
    void showWeek(const League &league);

    StoreThread &m_store;
    const GameController &m_game;
    const AchievementsController &m_achievements;
    Settings &m_settings;
    std::optional<BridgeCode> m_contestCode; ///< The bridge that m_contest is about.
    Contest m_contest;
    std::optional<League> m_league; ///< The week on show.
    bool m_isGameCovered = false;
    bool m_owesNameOffer = false; ///< A new tag was drawn, and no name asked for yet.
};
