#pragma once

#include "model/items/bridgetablemodel.h"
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

    /// The same state of play, in the light of a new day or of other records.
    void revise(const Snapshot &game);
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
    void fitProgress();
    void refresh();
    void refreshParty();
    void refreshHeader();
    Notice &notice();
    ResultPanel &resultPanel();

    std::unique_ptr<Ui::GamePage> m_ui;
    const Actions &m_actions;
    ResultPanel *m_resultPanel = nullptr;
    Snapshot m_game;
    std::optional<Snapshot> m_heldBack;
};
