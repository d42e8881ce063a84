#include "views/game/playpanel.h"

#include "model/text/texts.h"
#include "ui_playpanel.h"
#include "views/widgets/retranslate.h"

PlayPanel::PlayPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PlayPanel>())
{
    m_ui->setupUi(this);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

PlayPanel::~PlayPanel() = default;

void PlayPanel::setActions(const Actions &actions)
{
    m_ui->upButton->setAction(actions.of(Command::Up));
    m_ui->downButton->setAction(actions.of(Command::Down));
    m_ui->retryButton->setAction(actions.of(Command::Retry));
    m_ui->quitButton->setAction(actions.of(Command::Quit));
}

void PlayPanel::present(const Snapshot &game)
{
    m_ui->prompt->setText(Texts::prompt(game.status));
    m_ui->note->setText(fallNote(game));
}

Notice &PlayPanel::notice() const
{
    return *m_ui->notice;
}

QStringList PlayPanel::spokenLines(const Snapshot &game)
{
    return {fallNote(game), Texts::prompt(game.status)};
}

QString PlayPanel::fallNote(const Snapshot &game)
{
    const std::optional<Fall> fall = game.trail.fall;
    if (!fall)
        return {};
    return fall == Fall::Luck ? tr("That column was new. Bad luck!")
                              : tr("Oops, you had been there before!");
}
