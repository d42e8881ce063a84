#include "views/game/resultpanel.h"

#include "model/items/scoretablemodel.h"
#include "model/records/records.h"
#include "model/text/texts.h"
#include "ui_resultpanel.h"
#include "views/style/colors.h"
#include "views/style/scale.h"
#include "views/widgets/retranslate.h"

#include <QClipboard>
#include <QStyledItemDelegate>

namespace {

class LeaderInColor : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(ScoreTableModel::LeadsRole).toBool()) {
            option->font.setBold(true);
            option->palette.setBrush(QPalette::Text, option->palette.brush(Colors::success));
        }
    }
};

} // namespace

ResultPanel::ResultPanel(const Actions &actions, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ResultPanel>())
    , m_scores(new ScoreTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->scoreTable->setModel(m_scores);
    m_ui->scoreTable->setItemDelegate(new LeaderInColor(this));
    m_ui->honours->setForegroundRole(QPalette::Link);
    m_ui->againButton->setAction(actions.again);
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
    m_ui->falls->setText(Texts::falls(game.score));
    m_ui->falls->setForegroundRole(game.earnsMedal() ? Colors::success : Colors::muted);
    m_ui->partyNote->setText(partyNote(game));
    m_ui->honours->setText(honours(game));
    m_ui->comparison->setText(comparison(game));
    for (QLabel *line : {m_ui->remark, m_ui->honours, m_ui->comparison, m_ui->partyNote})
        line->setHidden(line->text().isEmpty());
    m_scores->setGame(game);
    const bool party = !game.seats.isEmpty();
    m_ui->cards->setStretchFactor(m_ui->resultCard, party ? 0 : 1);
    m_ui->cards->setStretchFactor(m_ui->scoreCard, party ? 1 : 0);
    m_ui->againButton->setVisible(party);
    m_ui->newGameButton->setDefault(!party);
    m_ui->scoreCard->setVisible(m_scores->rowCount() > 0);
    m_ui->copyButton->setText(tr("Copy result"));
}

Notice &ResultPanel::notice() const
{
    return *m_ui->resultNotice;
}

QStringList ResultPanel::spokenLines(const Snapshot &game)
{
    return {Texts::resultHeading(),    verdict(game), Texts::attemptTotal(game.score.attempts),
            Texts::luckAndSlips(game), remark(game),  honours(game),
            comparison(game)};
}

QString ResultPanel::verdict(const Snapshot &game)
{
    //: With a space before the colon, unlike in the console: the requirements spell it so.
    return game.score.won ? tr("Outcome: success") : tr("Outcome: failure");
}

QString ResultPanel::remark(const Snapshot &game)
{
    if (game.score.won && !game.seats.isEmpty())
        return {};
    if (game.score.won && game.isPractice)
        return tr("You had walked this bridge before.");
    if (!game.score.won)
        return tr("Best distance: %1 of %2 columns").arg(game.bestDistance).arg(game.trail.length);
    return tr("The average here is %1 attempts. You took %2.")
        .arg(LengthRecord{game.trail.length}.expectedAttempts())
        .arg(game.score.attempts);
}

QString ResultPanel::honours(const Snapshot &game)
{
    if (game.isPractice)
        return tr("Practice: it sets no record.");
    const Honours &won = game.honours;
    QString record;
    if (won.formerLongest == 0)
        record = tr("First record: %1!").arg(Texts::length(game.trail.length));
    else if (won.formerLongest)
        record =
            tr("New record! %1 → %2").arg(*won.formerLongest).arg(Texts::length(game.trail.length));
    return Texts::facts({won.isLate ? tr("Crossed late") : QString(),
                         won.streak > 0 ? Texts::streak(*won.streak) : QString(), record});
}

QString ResultPanel::comparison(const Snapshot &game)
{
    const QStringList verdicts = {tr("You won"), tr("Your friend won"), tr("It is a draw")};
    return game.rival ? verdicts.at(static_cast<int>(verdictAgainst(game.score, *game.rival)))
                      : QString();
}

void ResultPanel::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_ui->copyButton->setText(tr("Copied ✓"));
    notice().showMessage([] { return tr("Copied. Paste it into a chat."); }, Notice::Tone::Success);
}

QString ResultPanel::partyNote(const Snapshot &game) const
{
    const int falls = game.score.luck + game.score.slips;
    if (game.seats.isEmpty() || falls == 0)
        return game.seats.isEmpty() ? QString() : tr("Nobody fell");
    const QString &name = game.seats.at(game.seatOfAttempt(falls - 1)).name;
    return tr("Fell last: %1")
        .arg(Texts::player(fontMetrics().elidedText(name, Qt::ElideRight, Scale::of(130))));
}
