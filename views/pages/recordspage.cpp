#include "views/pages/recordspage.h"

#include "model/historyroles.h"
#include "model/texts.h"
#include "ui_recordspage.h"
#include "views/widgets/retranslate.h"

#include <QMenu>

using namespace Qt::StringLiterals;

RecordsPage::RecordsPage(QAbstractItemModel &history, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::RecordsPage>())
    , m_history(history)
    , m_lengths(new LengthTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->historyList->setModel(&history);
    m_ui->lengthTable->setModel(m_lengths);
    QHeaderView *header = m_ui->lengthTable->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);

    connect(m_ui->historyList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RecordsPage::refreshButtons);
    connect(m_ui->historyList, &QListView::activated, this, &RecordsPage::resumeOrReview);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, &RecordsPage::resumeOrReview);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, &RecordsPage::review);
    buildMenu();
    connect(m_ui->backButton, &QPushButton::clicked, this, &RecordsPage::backRequested);
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        m_lengths->retranslate();
        refresh();
    });
}

RecordsPage::~RecordsPage() = default;

void RecordsPage::present(const Records &records)
{
    m_records = records;
    m_ui->historyList->setCurrentIndex(m_history.index(0, 0));
    refresh();
    if (!focusWidget() || !focusWidget()->isVisible())
        takeFocus();
}

void RecordsPage::showError(Error error)
{
    m_ui->notice->showError(error);
}

void RecordsPage::showReport(const Notice::Wording &report)
{
    m_ui->notice->showMessage(report, Notice::Tone::Success);
}

void RecordsPage::takeFocus()
{
    if (m_history.rowCount() > 0)
        m_ui->historyList->setFocus();
    else
        m_ui->backButton->setFocus();
}

void RecordsPage::hideEvent(QHideEvent * /*event*/)
{
    m_ui->notice->dismiss();
}

void RecordsPage::refresh()
{
    const bool empty = m_history.rowCount() == 0;
    m_ui->contents->setCurrentWidget(empty ? m_ui->emptyState : m_ui->filledState);
    m_ui->eraseAction->setEnabled(!empty);
    m_ui->exportAction->setEnabled(!empty);
    m_ui->headline->setText(empty ? QString() : headline());
    m_ui->slipChart->setSlips(m_records.recentSlips);
    m_ui->slipChart->setAccessibleDescription(slipsInWords());
    m_ui->slipsInWords->setText(slipsInWords());
    m_lengths->setRecords(m_records.byLength);
    refreshButtons();
}

void RecordsPage::refreshButtons()
{
    m_ui->reviewButton->setEnabled(
        m_ui->historyList->currentIndex().data(HistoryRole::Id).isValid());
    m_ui->resumeButton->setEnabled(canResume());
}

QString RecordsPage::headline() const
{
    if (const auto longest = m_records.longestPerfect())
        return tr("Longest bridge crossed with perfect memory: %1").arg(Texts::length(*longest));
    return tr("No bridge crossed with perfect memory yet");
}

QString RecordsPage::slipsInWords() const
{
    QStringList counts;
    for (const int slips : m_records.recentSlips)
        counts.append(QString::number(slips));
    if (counts.isEmpty())
        return tr("Finish a solo game on a new bridge, and it is counted here.");
    return tr("Oldest first: %1").arg(counts.join(u", "_s));
}

bool RecordsPage::canResume() const
{
    const QVariant status = m_ui->historyList->currentIndex().data(HistoryRole::Status);
    return status.isValid() && !isFinal(status.value<GameStatus>());
}

void RecordsPage::review()
{
    emit reviewRequested(m_ui->historyList->currentIndex().row());
}

void RecordsPage::resumeOrReview()
{
    if (canResume())
        emit resumeRequested(m_ui->historyList->currentIndex().data(HistoryRole::Id).toUuid());
    else
        review();
}

void RecordsPage::buildMenu()
{
    auto *menu = new QMenu(this);
    menu->addActions({m_ui->exportAction, m_ui->importAction});
    menu->addSeparator();
    menu->addAction(m_ui->eraseAction);
    m_ui->manageButton->setMenu(menu);
    connect(m_ui->exportAction, &QAction::triggered, this, &RecordsPage::exportRequested);
    connect(m_ui->importAction, &QAction::triggered, this, &RecordsPage::importRequested);
    connect(m_ui->eraseAction, &QAction::triggered, this, &RecordsPage::eraseRequested);
}
