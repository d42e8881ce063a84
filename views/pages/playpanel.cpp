#include "views/pages/playpanel.h"

#include "model/texts.h"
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
    m_ui->upButton->setAction(actions.up);
    m_ui->downButton->setAction(actions.down);
    m_ui->retryButton->setAction(actions.retry);
    m_ui->quitButton->setAction(actions.quit);
}

void PlayPanel::present(const Match &match)
{
    m_ui->prompt->setText(Texts::prompt(match.game));
    m_ui->note->setText((fallNote(match.game) + u' ' + turnNote(match)).trimmed());
}

Notice &PlayPanel::notice() const
{
    return *m_ui->notice;
}

QStringList PlayPanel::spokenLines() const
{
    return {m_ui->note->text(), m_ui->prompt->text()};
}

QString PlayPanel::fallNote(const Game &game)
{
    const std::optional<Fall> fall = game.attempts().last().fall;
    if (!fall)
        return {};
    return fall == Fall::Luck ? tr("Just bad luck: that column was new.")
                              : tr("A slip: that column had been shown.");
}

QString PlayPanel::turnNote(const Match &match)
{
    if (!match.party)
        return {};
    const QStringList &names = match.party->names();
    const QString &next = names.at(match.party->nextSeat(match.game));
    if (match.game.status() == Game::Status::Fallen)
        return tr("Next up: %1").arg(next);
    // One call to arg(), or a name such as "%2" would be filled in too.
    return tr("Now playing: %1 · Next up: %2")
        .arg(names.at(match.party->currentSeat(match.game)), next);
}
