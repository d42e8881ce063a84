#pragma once

#include "model/items/historyroles.h"
#include "model/records/days.h"
#include "model/records/mergereport.h"
#include "model/records/records.h"
#include "model/records/work.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

class QAbstractItemModel;
class QActionGroup;

namespace Ui {
class RecordsPage;
}

/// Four figures, over the past games, the records by length and the calendar.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    enum class Tab { History, Lengths, Calendar };

    /// `history` has the roles of a HistoryModel.
    RecordsPage(QAbstractItemModel &history, const Actions &actions, QWidget *parent = nullptr);
    ~RecordsPage() override;

    void present(const Records &records, const Standing &standing);
    void showTab(Tab tab);
    void showError(Error error) override;
    void showReport(Work work, const MergeReport &report);
    void takeFocus() override;

signals:
    void reviewRequested(int row);
    void resumeRequested(QUuid id);
    void dayRequested(QDate day);
    void filterChosen(HistoryFilter filter);
    void exportRequested();
    void importRequested();
    void eraseRequested();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void buildMenus();
    void retranslate();
    void showFigures();
    void followTab(int tab);
    void followHistory();
    void refreshButtons();
    void openRow(const QModelIndex &index);

    std::unique_ptr<Ui::RecordsPage> m_ui;
    QAbstractItemModel &m_history;
    QActionGroup *m_filters;
    LengthRecord m_total;
    Standing m_standing;
    QVariant m_chosenGame; ///< Its id, while the history is being reloaded.
};
