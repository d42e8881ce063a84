#include "views/start/dailycard.h"

#include "model/match/bridgecode.h"
#include "model/text/texts.h"
#include "ui_dailycard.h"
#include "views/style/colors.h"
#include "views/widgets/retranslate.h"

DailyCard::DailyCard(QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::DailyCard>())
    , m_week(new DayModel(this))
{
    m_ui->setupUi(this);
    m_ui->week->setModel(m_week);
    m_ui->streak->setForegroundRole(Colors::success);
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        refresh();
    });
}

DailyCard::~DailyCard() = default;

void DailyCard::setActions(const Actions &actions)
{
    m_ui->dailyButton->setAction(actions.daily);
    m_ui->calendarButton->setAction(actions.calendar);
}

void DailyCard::present(const std::optional<Achievements> &achievements)
{
    m_achievements = achievements;
    refresh();
}

void DailyCard::refresh()
{
    if (!m_achievements) {
        m_ui->dayTitle->setText(tr("Today's bridge"));
        m_ui->dailyButton->setText(tr("Open today's bridge"));
        m_ui->dailyNote->setText(tr("The records are in use, so the days cannot be shown yet."));
        return;
    }
    const QDate today = m_achievements->today();
    const DayState state = m_achievements->stateOf(today);
    const int streak = m_achievements->streak().current;
    m_week->showLastWeek(*m_achievements);
    m_ui->dayTitle->setText(Texts::dayTitle(today, today));
    m_ui->streak->setText(Texts::streak(streak));
    if (state > DayState::Begun) {
        m_ui->dailyButton->setText(tr("See today's result"));
        const QDateTime next = nextMidnightInKorea(m_achievements->now);
        m_ui->dailyNote->setText(
            next.toLocalTime().time() == QTime(0, 0)
                ? tr("The next bridge opens at midnight.")
                : tr("Next bridge: %1").arg(Texts::moment(next, m_achievements->now)));
    } else {
        m_ui->dailyButton->setText(state == DayState::Begun ? tr("Resume today's bridge")
                                                            : tr("Cross today's bridge"));
        m_ui->dailyNote->setText(tr("One bridge a day, the same for everyone."));
    }
    m_ui->dailyButton->setAccessibleDescription(
        Texts::facts({m_ui->dayTitle->text(), m_ui->streak->text(), m_ui->dailyNote->text()}));
}

#include "moc_dailycard.cpp"
