#include "views/pages/resultpanel.h"

#include "model/statistics.h"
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
    m_ui->medal->setVisible(game.earnsMedal());
    m_ui->remark->setText(remark(game));
    m_ui->verdict->setText(verdict(game));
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

QStringList ResultPanel::spokenLines(const Snapshot &game)
{
    return {
        Texts::resultHeading(),          verdict(game), Texts::attemptTotal(game.score.attempts),
        Texts::luckAndSlips(game.score), remark(game),  partyNote(game)};
}

QString ResultPanel::verdict(const Snapshot &game)
{
    //: With a space before the colon, unlike in the console: the requirements spell it so.
    return game.score.won ? tr("Outcome: success") : tr("Outcome: failure");
}

QString ResultPanel::remark(const Snapshot &game)
{
    if (!game.score.won)
        return tr("Best distance: %1 of %2 columns").arg(game.bestDistance).arg(game.trail.length);
    return tr("This length takes %1 attempts on average. You took %2.")
        .arg(LengthRecord{game.trail.length}.expectedAttempts())
        .arg(game.score.attempts);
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
