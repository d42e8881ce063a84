#pragma once

#include "model/items/attemptmodel.h"
#include "model/items/bridgetablemodel.h"
#include "views/page.h"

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

    void present(const Review &review);
    int placeForMessages(int /*messagesHeight*/) const override { return Scale::of(44); }
    void takeFocus() override;

private:
    void refresh();
    void showAttempt(const QModelIndex &index);
    void step(int attempts);

    std::unique_ptr<Ui::ReviewPage> m_ui;
    BridgeTableModel *m_tiles;
    AttemptModel *m_attempts;
};
