#include "views/party/rosterdialog.h"

#include "ui_rosterdialog.h"
#include "views/style/scale.h"

#include <QPushButton>

RosterDialog::RosterDialog(RosterInUse source, int freeSeats, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RosterDialog>())
    , m_source(std::move(source))
    , m_cells(new RosterModel(freeSeats, this))
{
    m_ui->setupUi(this);
    resize(size() * Scale::factor());
    m_ui->rosterTable->setRoster(*m_cells);
    m_ui->wordsBox->setChecked(m_source.isSplitIntoWords);
    m_ui->buttons->addButton(m_ui->seatButton, QDialogButtonBox::AcceptRole);
    m_ui->buttons->addButton(m_ui->clearButton, QDialogButtonBox::ResetRole);

    connect(m_cells, &RosterModel::picksChanged, this, &RosterDialog::showCount);
    connect(m_cells, &RosterModel::overfilled, this,
            [this] { showError(tr("Every seat is taken. Let a name go first.")); });
    connect(m_ui->clearButton, &QPushButton::clicked, m_cells, &RosterModel::letAllGo);
    connect(m_ui->wordsBox, &QCheckBox::toggled, this, [this](bool isChecked) {
        m_source.isSplitIntoWords = isChecked;
        showRoster();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RosterDialog::submit);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showRoster();
    m_ui->rosterTable->setFocus();
}

RosterDialog::~RosterDialog() = default;

void RosterDialog::showRoster()
{
    const auto &[roster, isSplitIntoWords, seated] = m_source;
    m_cells->setRoster(isSplitIntoWords ? roster.splitIntoWords() : roster, seated);
    m_ui->rosterTable->goToFirstPick();
}

void RosterDialog::showCount()
{
    const auto count = [picked = m_cells->picked().size(), seats = m_cells->freeSeats()] {
        return tr("%1 picked, for %n free seats", nullptr, seats).arg(picked);
    };
    m_ui->count->showMessage(count, Notice::Tone::Plain);
    m_ui->rosterTable->setAccessibleDescription(count());
}

void RosterDialog::showError(const QString &message)
{
    m_ui->count->showMessage([message] { return errorLine(message); }, Notice::Tone::Error);
}

void RosterDialog::submit()
{
    const QStringList names = m_cells->picked();
    if (names.isEmpty())
        return showError(tr("Pick at least one name."));
    accept();
    m_source.seated += names;
    emit picked(names, m_source);
}

#include "moc_rosterdialog.cpp"
