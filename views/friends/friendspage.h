#pragma once

#include "model/items/rankingmodel.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

namespace Ui {
class FriendsPage;
}

/// A week of daily bridges among friends: a row for each person, and a column for each day.
class FriendsPage : public Page
{
    Q_OBJECT

public:
    explicit FriendsPage(const Actions &actions, QWidget *parent = nullptr);
    ~FriendsPage() override;

    void present(const League &league);
    void takeFocus() override;

signals:
    void weekRequested(QDate anyDay);
    void dayRequested(QDate day);
    void removalRequested(const Person &person);
    void copyRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showTable();
    void showPodiumIfThereIsRoom();
    QString note() const;
    QString unpostedNote() const;
    void refresh();
    void openDayAt(const QModelIndex &index);
    void followCurrentCell();

    std::unique_ptr<Ui::FriendsPage> m_ui;
    RankingModel *m_ranking;
    League m_league;
};
