#include "views/pages/reviewpage.h"

#include "model/texts.h"
#include "ui_reviewpage.h"
#include "views/style/colors.h"

ReviewPage::ReviewPage(QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::ReviewPage>())
    , m_model(new BridgeTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->board->setModel(*m_model);
    m_ui->board->setAnimated(false);
    connect(m_ui->attemptList, &QListWidget::currentRowChanged, this, &ReviewPage::showAttempt);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_ui->backButton, &QPushButton::clicked, this, &ReviewPage::backRequested);
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::present(const Match &match)
{
    m_match = match;
    listAttempts(0);
}

void ReviewPage::showError(Error error)
{
    m_ui->notice->showError(error);
}

void ReviewPage::takeFocus()
{
    m_ui->attemptList->setFocus();
}

void ReviewPage::changeEvent(QEvent *event)
{
    // The list's items hold both words and colours.
    if (m_match
        && (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange)) {
        m_ui->retranslateUi(this);
        listAttempts(m_ui->attemptList->currentRow());
    }
    Page::changeEvent(event);
}

void ReviewPage::listAttempts(int current)
{
    const Game &game = m_match->game;
    m_ui->summary->setText(Texts::facts({Texts::attemptTotal(game), Texts::luckAndSlips(game)}));
    m_ui->attemptList->clear();
    for (int index = 0; index < game.attemptCount(); ++index) {
        auto *item = new QListWidgetItem(describe(index), m_ui->attemptList);
        if (game.attempts().at(index).fall == Fall::Slip)
            item->setForeground(palette().brush(Colors::error));
    }
    m_ui->attemptList->setCurrentRow(current);
}

void ReviewPage::showAttempt(int index)
{
    if (index < 0)
        return;
    const bool hasPrevious = index > 0;
    const bool hasNext = index + 1 < m_match->game.attemptCount();
    if ((m_ui->previousButton->hasFocus() && !hasPrevious)
        || (m_ui->nextButton->hasFocus() && !hasNext))
        takeFocus();
    m_ui->previousButton->setEnabled(hasPrevious);
    m_ui->nextButton->setEnabled(hasNext);
    m_ui->notice->dismiss();

    Trail trail = m_match->game.trail(index);
    trail.nextColumn.reset();
    m_model->setTrail(trail);
}

void ReviewPage::step(int attempts)
{
    m_ui->attemptList->setCurrentRow(m_ui->attemptList->currentRow() + attempts);
}

QString ReviewPage::describe(int index) const
{
    const Trail trail = m_match->game.trail(index);
    const std::optional<Party> &party = m_match->party;
    QString outcome = trail.nextColumn ? Texts::progress(trail) : tr("Reached the far side");
    if (trail.fall) {
        outcome = trail.fall == Fall::Slip ? tr("Fell at column %1 · Slip (!)")
                                           : tr("Fell at column %1 · Luck");
        outcome = outcome.arg(trail.steps.size());
    }
    return Texts::facts({Texts::attemptNumber(index + 1),
                         party ? party->names().at(party->seatOfAttempt(index)) : QString(),
                         outcome});
}
