#include "views/pages/resultpanel.h"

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

void ResultPanel::present(const Snapshot &game)
{
    const bool won = game.score.won;
    //: With a space before the colon, unlike in the console: the requirements spell it so.
    m_ui->verdict->setText(won ? tr("Outcome: success") : tr("Outcome: failure"));
    m_ui->verdict->setForegroundRole(won ? Colors::success : Colors::error);
    m_ui->attempts->setText(Texts::attemptTotal(game.score.attempts));
    m_ui->falls->setText(Texts::luckAndSlips(game.score));
    m_ui->falls->setForegroundRole(game.score.isPerfect() ? Colors::success : Colors::muted);
    m_ui->partyNote->setText(partyNote(game));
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

void ResultPanel::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    notice().showMessage([] { return tr("Copied. Paste it into a chat."); }, Notice::Tone::Success);
}

QString ResultPanel::partyNote(const Snapshot &game)
{
    if (game.seats.isEmpty())
        return {};
    const auto player = [&](int attempt) {
        return game.seats.at(game.seatOfAttempt(attempt - 1)).name;
    };
    const int falls = game.score.luck + game.score.slips;
    return Texts::facts(
        {game.score.won ? tr("Crossed: %1").arg(player(game.score.attempts)) : tr("Nobody crossed"),
         falls > 0 ? tr("Fell last: %1").arg(player(falls)) : tr("Nobody fell")});
}
