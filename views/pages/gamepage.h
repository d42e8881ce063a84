#pragma once

#include "model/bridgetablemodel.h"
#include "model/match.h"
#include "views/input/actions.h"
#include "views/pages/pagestack.h"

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

    /// Call present() first.
    const Match &match() const { return *m_match; }

    void present(const Match &match);
    void showError(Error error) override;
    void takeFocus() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitProgress();
    void refresh();
    void refreshHeader(const Trail &trail);
    void speak(bool afterCommand);
    Notice &notice();
    ResultPanel &resultPanel();

    std::unique_ptr<Ui::GamePage> m_ui;
    Actions m_actions;
    ResultPanel *m_resultPanel = nullptr;
    std::optional<Match> m_match;
};
