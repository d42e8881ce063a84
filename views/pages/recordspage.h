#pragma once

#include "model/historymodel.h"
#include "views/pages/pagestack.h"

#include <memory>

namespace Ui {
class RecordsPage;
}

/// The records by length, the recent slips, and the history.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    explicit RecordsPage(HistoryModel &history, QWidget *parent = nullptr);
    ~RecordsPage() override;

    void present(const Records &records);
    void showError(Error error) override;
    void takeFocus() override;

signals:
    void backRequested();
    void reviewRequested(const Match &match);
    void resumeRequested(QUuid id);
    void eraseRequested();

private:
    void refresh();
    void refreshTable();
    void refreshButtons();
    QString headline() const;
    QString slipsInWords() const;
    std::optional<Match> chosenMatch() const;
    void review();
    void resumeOrReview();
    void confirmErase();

    std::unique_ptr<Ui::RecordsPage> m_ui;
    HistoryModel &m_history;
    Records m_records;
};
