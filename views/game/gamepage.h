#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/records/days.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

class Notice;
class ResultPanel;

namespace Ui {
class GamePage;
}

/// A match from its first move to its result. The board stays put; only the panel under it changes.
class GamePage : public Page
{
    Q_OBJECT

public:
    GamePage(BridgeTableModel &model, const Actions &actions, QWidget *parent = nullptr);
    ~GamePage() override;

    /// A screen reader is told at once. The page follows when the board has shown the step.
    void present(const Snapshot &game);
    void endSuspense();

    /// It also tells the date. Unset while the saved games cannot be read.
    void setStanding(const std::optional<Standing> &standing);
    void setAnimated(bool animated);

    /// Puts `text` on the clipboard, and says so.
    void copy(const QString &text);

    const Snapshot *gameInPlay() const override { return &m_game; }
    void showError(Error error) override;
    void takeFocus() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void reveal();
    Snapshot withHonours(Snapshot game) const;
    void fitProgress();
    void refresh();
    void refreshParty();
    void refreshHeader();
    Notice &notice();
    ResultPanel &resultPanel();

    std::unique_ptr<Ui::GamePage> m_ui;
    const Actions &m_actions;
    ResultPanel *m_resultPanel = nullptr;
    std::optional<Standing> m_standing;
    Snapshot m_game;
    std::optional<Snapshot> m_heldBack;
};
