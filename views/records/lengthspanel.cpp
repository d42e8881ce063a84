#include "views/records/lengthspanel.h"

#include "ui_lengthspanel.h"
#include "views/widgets/retranslate.h"

using namespace Qt::StringLiterals;

LengthsPanel::LengthsPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LengthsPanel>())
    , m_lengths(new LengthTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->lengthTable->setModel(m_lengths);
    m_ui->lengthTable->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->lengthTable->horizontalHeader()->setStretchLastSection(true);
    m_ui->lengthTable->horizontalHeader()->setHighlightSections(false);
    m_ui->lengthTable->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->lengthTable->verticalHeader()->hide();
    setFocusProxy(m_ui->lengthTable);
    onLanguageChange(this, [this] { retranslate(); });
}

LengthsPanel::~LengthsPanel() = default;

void LengthsPanel::present(const Records &records)
{
    m_lengths->setRecords(records.byLength);
    m_recentSlips = records.recentSlips;
    m_ui->slipChart->setSlips(m_recentSlips);
    retranslate();
}

void LengthsPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_lengths->retranslate();
    QStringList counts;
    for (const int slips : std::as_const(m_recentSlips))
        counts.append(QString::number(slips));
    m_ui->slipsInWords->setText(
        counts.isEmpty() ? tr("Finish a solo game on a new bridge, and it is counted here.")
                         : tr("Oldest first: %1").arg(counts.join(u", "_s)));
    m_ui->slipChart->setAccessibleDescription(m_ui->slipsInWords->text());
}
