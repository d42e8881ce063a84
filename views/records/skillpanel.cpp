#include "views/records/skillpanel.h"

#include "model/rules/bridge.h"
#include "ui_skillpanel.h"
#include "views/records/rungdelegate.h"
#include "views/records/weekdelegate.h"
#include "views/widgets/retranslate.h"

SkillPanel::SkillPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SkillPanel>())
    , m_ladder(new LadderModel(this))
{
    m_ui->setupUi(this);
    m_ui->ladder->setModel(m_ladder);
    m_ui->ladder->setItemDelegate(new RungDelegate(this));
    m_ui->weekChart->setItemDelegate(new WeekDelegate(this));
    setFocusProxy(m_ui->ladder);
    connect(m_ui->ladder, &QListView::activated, this,
            [this] { emit startRequested(chosenLength()); });
    connect(m_ui->ladder->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        refresh();
        emit lengthChosen();
    });
    onLanguageChange(this, [this] { refresh(); });
}

SkillPanel::~SkillPanel() = default;

void SkillPanel::setWeeks(QAbstractItemModel *weeks)
{
    m_ui->weekChart->setModel(weeks);
    connect(weeks, &QAbstractItemModel::modelReset, this, [=, this] {
        m_ui->weekChart->setCurrentIndex(weeks->index(weeks->rowCount() - 1, 0));
    });
}

void SkillPanel::present(const Statistics &statistics, const Achievements &achievements)
{
    m_achievements = achievements;
    m_ladder->setStatistics(statistics, achievements);
    refresh();
}

void SkillPanel::goToNextMedal()
{
    m_ui->ladder->setCurrentIndex(m_ladder->indexOf(m_achievements.nextMedal().value_or(
        m_achievements.longestMedal().value_or(Bridge::minLength))));
}

int SkillPanel::chosenLength() const
{
    return m_ui->ladder->currentIndex().data(LadderModel::LengthRole).toInt();
}

void SkillPanel::refresh()
{
    m_ui->retranslateUi(this);
    m_ui->medalCount->setText(
        tr("Medals %1 / %2").arg(m_achievements.medals.size()).arg(Bridge::lengthCount));
    m_ui->ladder->setAccessibleName(m_ui->medalCount->text());
    m_ui->rungFigures->setText(
        m_ui->ladder->currentIndex().data(LadderModel::FiguresRole).toString());
}

#include "moc_skillpanel.cpp"
