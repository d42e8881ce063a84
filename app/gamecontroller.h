#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/match/matchmaker.h"
#include "model/text/texts.h"

/// The controller of the classic game, and the one owner of the match in play. A request ends in
/// the new state being published, or in refused(). No exception leaves a slot.
class GameController : public QObject
{
    Q_OBJECT

public:
    explicit GameController(MatchMaker maker, QObject *parent = nullptr);

    BridgeTableModel &model() { return m_model; }
    const std::optional<Match> &match() const { return m_match; }

    /// Needs a match.
    Snapshot snapshot() const;

    /// `warning` words what giving up would cost just now, such as a streak or a whole party's
    /// round, or is null. While there is one, a first Q only asks for a second. The classic game
    /// has none.
    void addQuitWarning(const std::function<Wording()> &warning) { m_quitWarnings.append(warning); }

public slots:
    void start(int length);
    /// The same for what is in the spin box. Text that is no length ends in lengthRefused().
    void startTyped(const QString &length);
    void move(Lane lane);
    void retry();
    void quit();

    /// Says what is wrong with a key that did nothing. `command` is unset if it stands for none.
    void refuseKey(std::optional<Command> command);

    /// Another bridge for whoever played this one: of the same length, which is a party's next
    /// round, or one column longer.
    void startAgain() { startNext(0); }
    void startLonger() { startNext(1); }

    /// Goes on with a match that was made or stored elsewhere.
    void open(const Match &match);
    void leave();

signals:
    /// Both follow each change, once the table model has it. The first is for other controllers.
    /// The second is for views, and does not give the bridge away.
    void matchChanged(const Match &match);
    void snapshotChanged(const Snapshot &snapshot);
    void matchLeft();
    void refused(Error error);
    void lengthRefused(Error error);
    void quitQuestioned(const Wording &warning);
    /// For a solo game.
    void lengthChosen(int length);

private:
    void play(Command command);
    Wording quitWarning() const;
    void publish();
    void startNext(int extraColumns);
    /// Runs `request`, and turns what the rules throw into refused().
    void runOrRefuse(const std::function<void()> &request);
    Match &currentMatch();

    MatchMaker m_maker;
    std::optional<Match> m_match;
    BridgeTableModel m_model;
    QList<std::function<Wording()>> m_quitWarnings;
    bool m_hasQuestionedQuit = false; ///< Since the last change.
};
