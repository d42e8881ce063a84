#include "views/review/reviewpage.h"

#include "model/text/texts.h"
#include "ui_reviewpage.h"
#include "views/review/stairdelegate.h"
#include "views/widgets/retranslate.h"

ReviewPage::ReviewPage(QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::ReviewPage>())
    , m_tiles(new BridgeTableModel(this))
    , m_attempts(new AttemptModel(this))
{
    m_ui->setupUi(this);
    m_ui->board->setModel(*m_tiles);
    m_ui->board->setAnimated(false);
    m_ui->attemptList->setModel(m_attempts);
    m_ui->attemptList->setItemDelegate(new StairDelegate(this));
    connect(m_ui->attemptList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ReviewPage::showAttempt);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_ui->backButton, &QPushButton::clicked, this, &ReviewPage::backRequested);
    onLanguageChange(this, [this] { refresh(); });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::present(const Review &review)
{
    m_attempts->setReview(review);
    m_ui->attemptList->setCurrentIndex(m_attempts->index(review.firstToShow()));
    refresh();
}

void ReviewPage::takeFocus()
{
    m_ui->attemptList->setFocus();
}

void ReviewPage::refresh()
{
    const Snapshot &game = m_attempts->review().game;
    m_ui->retranslateUi(this);
    m_ui->summary->setText(Texts::facts(
        {game.day ? Texts::dayTitle(*game.day, game.today) : QString(),
         game.isPractice ? Texts::practice() : QString(), Texts::outcome(game.score),
         game.seats.isEmpty() ? Texts::memoryRate(game.memory) : Texts::falls(game.score)}));
}

void ReviewPage::showAttempt(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const bool hasPrevious = index.row() > 0;
    const bool hasNext = index.row() + 1 < m_attempts->rowCount();
    if ((m_ui->previousButton->hasFocus() && !hasPrevious)
        || (m_ui->nextButton->hasFocus() && !hasNext))
        takeFocus();
    m_ui->previousButton->setEnabled(hasPrevious);
    m_ui->nextButton->setEnabled(hasNext);

    m_tiles->setTrail(index.data(AttemptModel::TrailRole).value<Trail>());
    const Snapshot &game = m_attempts->review().game;
    m_ui->board->setSeat(game.seats.isEmpty() ? std::nullopt
                                              : std::optional(game.seatOfAttempt(index.row())));
}

void ReviewPage::step(int attempts)
{
    m_ui->attemptList->setCurrentIndex(
        m_attempts->index(m_ui->attemptList->currentIndex().row() + attempts));
}

#include "moc_reviewpage.cpp"
