#pragma once

#include "model/bridgetablemodel.h"
#include "model/historymodel.h"
#include "model/storeproblem.h"
#include "views/input/actions.h"
#include "views/widgets/notice.h"

#include <QMainWindow>

#include <memory>

class Dialogs;
class GamePage;
class KeyFilter;
class RecordsPage;
class ReviewPage;
class StartPage;
class ViewMenu;

/// Turns actions into requests, and states into pages. Each page is built on first use.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(BridgeTableModel &bridge, HistoryModel &history,
               const QHash<quint32, Command> &scanCodes);
    ~MainWindow() override;

    Dialogs &dialogs() const { return *m_dialogs; }
    ViewMenu &viewMenu() const { return *m_viewMenu; }

    /// Goes to the start page if no page has been shown yet.
    void ensurePage();

    /// What the foot of the window says while the store has no problem.
    void setStandingNote(const Notice::Wording &note);

public slots:
    /// The length that the start page and the party dialog offer.
    void setLength(int length) { m_length = length; }

    void showStart();
    void showMatch(const Match &match);
    void showRecords(const Records &records);
    void showError(Error error);
    void showStoreProblem(const std::optional<StoreProblem> &problem);

signals:
    void startRequested(const QString &length);
    void moveRequested(Lane lane);
    void retryRequested();
    void quitRequested();
    void otherLetterPressed();
    void newGameRequested();
    void longerRequested();
    void dailyRequested();
    void recordsRequested();
    void resumeRequested(QUuid id);
    void eraseRequested();
    void closing(const QByteArray &geometry);

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectActions();
    void request(Command command);
    void showReview(const Match &match);
    void followTopPage();

    std::unique_ptr<Ui::MainWindow> m_ui;
    BridgeTableModel &m_bridge;
    HistoryModel &m_history;
    Actions m_actions;
    KeyFilter *m_keys;
    Dialogs *m_dialogs;
    ViewMenu *m_viewMenu;
    StartPage *m_startPage = nullptr;
    GamePage *m_gamePage = nullptr;
    ReviewPage *m_reviewPage = nullptr;
    RecordsPage *m_recordsPage = nullptr;
    int m_length = Bridge::minLength;
    Notice::Wording m_standingNote;
};
