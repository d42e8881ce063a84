#include "views/game/playpanel.h"

#include "model/text/texts.h"
#include "ui_playpanel.h"
#include "views/style/colors.h"
#include "views/widgets/retranslate.h"

PlayPanel::PlayPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PlayPanel>())
{
    m_ui->setupUi(this);
    m_ui->warning->setForegroundRole(Colors::error);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

PlayPanel::~PlayPanel() = default;

void PlayPanel::setActions(const Actions &actions)
{
    m_ui->upButton->setAction(actions.up);
    m_ui->downButton->setAction(actions.down);
    m_ui->retryButton->setAction(actions.retry);
    m_ui->quitButton->setAction(actions.quit);
}

void PlayPanel::present(const Snapshot &game, const Honours &honours)
{
    m_ui->prompt->setText(Texts::prompt(game.status));
    m_ui->warning->setText(game.status == GameStatus::Fallen ? warning(honours) : QString());
    m_ui->textMap->present(game.trail);
}

QStringList PlayPanel::spokenLines(const Snapshot &game, const Honours &honours)
{
    return {Texts::prompt(game.status), warning(honours)};
}

QString PlayPanel::warning(const Honours &honours)
{
    const int streak = honours.streakAtStake;
    return streak > 0 ? tr("Quitting ends your %1-day streak.").arg(streak) : QString();
}

#include "moc_playpanel.cpp"
