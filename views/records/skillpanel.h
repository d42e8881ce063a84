#pragma once

#include "model/items/laddermodel.h"
#include "model/records/achievements.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SkillPanel;
}

/// In the records: the ladder of medals, and the memory rate week by week.
class SkillPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SkillPanel(QWidget *parent = nullptr);
    ~SkillPanel() override;

    /// `weeks` has the roles of a WeekRateModel.
    void setWeeks(QAbstractItemModel *weeks);
    void present(const Statistics &statistics, const Achievements &achievements);
    void goToNextMedal();
    int chosenLength() const;

signals:
    void lengthChosen();
    void startRequested(int length);

private:
    void refresh();

    std::unique_ptr<Ui::SkillPanel> m_ui;
    LadderModel *m_ladder;
    Achievements m_achievements;
};
