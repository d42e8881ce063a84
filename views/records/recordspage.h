#pragma once

#include "model/items/historyroles.h"
#include "model/records/achievements.h"
#include "model/records/historyfilter.h"
#include "model/records/statistics.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

class QAbstractItemModel;
class QActionGroup;
class WeekRateModel;

namespace Ui {
class RecordsPage;
}

/// Four figures, over the ladder, the past games and the calendar.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    enum class Tab { Skill, History, Calendar };

    /// `history` has the roles of a HistoryModel.
    RecordsPage(QAbstractItemModel &history, const Actions &actions, QWidget *parent = nullptr);
    ~RecordsPage() override;

    void setAchievements(const Achievements &achievements);
    void present(const Statistics &statistics, HistoryFilter filter);
    void showTab(Tab tab);

    /// Beside the heading, since each tab has buttons further down.
    int placeForMessages(int /*messagesHeight*/) const override { return Scale::of(6); }
    void takeFocus() override;

signals:
    void startRequested(int length);
    void reviewRequested(int row);
    void resumeRequested(QUuid id);
    void dayRequested(QDate day);
    void filterChosen(HistoryFilter filter);
    void exportRequested();
    void importRequested();
    void eraseRequested();

private:
    QAction *actionOf(HistoryFilter filter) const;
    QWidget *contentsOf(Tab tab) const;
    void buildMenus();
    void refresh();
    void showFigures();
    void followTab(int tab);
    void followHistory();
    void refreshButtons();
    void openRow(const QModelIndex &index);

    std::unique_ptr<Ui::RecordsPage> m_ui;
    QAbstractItemModel &m_history;
    QActionGroup *m_filters;
    WeekRateModel *m_weeks;
    Statistics m_statistics;
    Achievements m_achievements;
    HistoryFilter m_filter = HistoryFilter::All;
    QVariant m_chosenGame; ///< The chosen game's id, during a reload.
};
