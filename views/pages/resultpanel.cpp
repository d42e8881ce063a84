#include "views/pages/resultpanel.h"

#include "model/sharetext.h"
#include "model/texts.h"
#include "ui_resultpanel.h"
#include "views/style/colors.h"
#include "views/widgets/retranslate.h"

#include <QClipboard>

ResultPanel::ResultPanel(const Actions &actions, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ResultPanel>())
{
    m_ui->setupUi(this);
    m_ui->newGameButton->setAction(actions.newGame);
    m_ui->longerButton->setAction(actions.longer);
    m_ui->reviewButton->setAction(actions.review);
    m_ui->copyButton->setAction(actions.copy);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::present(const Match &match)
{
    const Game &game = match.game;
    const bool won = game.status() == Game::Status::Won;
    //: With a space before the colon, unlike in the console: the requirements spell it so.
    m_ui->verdict->setText(won ? tr("Outcome: success") : tr("Outcome: failure"));
    m_ui->verdict->setForegroundRole(won ? Colors::success : Colors::error);
    m_ui->attempts->setText(Texts::attemptTotal(game));
    m_ui->falls->setText(Texts::luckAndSlips(game));
    m_ui->falls->setForegroundRole(game.hasPerfectMemory() ? Colors::success : Colors::muted);
    m_ui->partyNote->setText(partyNote(match));
}

Notice &ResultPanel::notice() const
{
    return *m_ui->resultNotice;
}

QStringList ResultPanel::spokenLines() const
{
    return {Texts::resultHeading(), m_ui->verdict->text(), m_ui->attempts->text(),
            m_ui->falls->text(), m_ui->partyNote->text()};
}

void ResultPanel::copy(const Match &match)
{
    QGuiApplication::clipboard()->setText(shareText(match));
    notice().showMessage([] { return tr("Copied. Paste it into a chat."); }, Notice::Tone::Success);
}

QString ResultPanel::partyNote(const Match &match)
{
    if (!match.party)
        return {};
    const QStringList &names = match.party->names();
    const auto crossed = match.party->seatThatCrossed(match.game);
    const auto fell = match.party->seatThatFellLast(match.game);
    return Texts::facts({crossed ? tr("Crossed: %1").arg(names.at(*crossed)) : tr("Nobody crossed"),
                         fell ? tr("Fell last: %1").arg(names.at(*fell)) : tr("Nobody fell")});
}
