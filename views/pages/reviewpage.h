#pragma once

#include "model/bridgetablemodel.h"
#include "model/match.h"
#include "views/pages/pagestack.h"

#include <memory>

namespace Ui {
class ReviewPage;
}

/// A match attempt by attempt: picking one in the list shows it on the board.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    explicit ReviewPage(QWidget *parent = nullptr);
    ~ReviewPage() override;

    void present(const Match &match);
    void showError(Error error) override;
    void takeFocus() override;

signals:
    void backRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    void listAttempts(int current);
    void showAttempt(int index);
    void step(int attempts);
    QString describe(int index) const;

    std::unique_ptr<Ui::ReviewPage> m_ui;
    BridgeTableModel *m_model;
    std::optional<Match> m_match;
};
