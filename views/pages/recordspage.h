#pragma once

#include "model/lengthtablemodel.h"
#include "views/pages/page.h"
#include "views/widgets/notice.h"

#include <QUuid>

#include <memory>

namespace Ui {
class RecordsPage;
}

/// The records by length, the recent slips, and the history.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    /// `history` has the roles of a HistoryModel.
    explicit RecordsPage(QAbstractItemModel &history, QWidget *parent = nullptr);
    ~RecordsPage() override;

    void present(const Records &records);
    void showError(Error error) override;
    void showReport(const Notice::Wording &report);
    void takeFocus() override;

signals:
    void reviewRequested(int row);
    void resumeRequested(QUuid id);
    void exportRequested();
    void importRequested();
    void eraseRequested();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void buildMenu();
    void refresh();
    void refreshButtons();
    QString headline() const;
    QString slipsInWords() const;
    bool canResume() const;
    void review();
    void resumeOrReview();

    std::unique_ptr<Ui::RecordsPage> m_ui;
    QAbstractItemModel &m_history;
    LengthTableModel *m_lengths;
    Records m_records;
};
