#include "views/party/rosterdialog.h"

#include "ui_rosterdialog.h"
#include "views/style/scale.h"

#include <QScreen>

RosterDialog::RosterDialog(Roster roster, const Turns &turns, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RosterDialog>())
    , m_roster(std::move(roster))
    , m_emptySeats(static_cast<int>(turns.seated.emptySeats().size()))
    , m_picks(new RosterPicks(*new RosterModel(turns, this)))
{
    m_ui->setupUi(this);
    m_ui->rosterTable->setPicks(*m_picks);
    if (m_emptySeats == Party::maxSize) {
        m_ui->addButton->setText(tr("Seat them"));
        m_ui->replaceButton->hide();
    }

    connect(m_picks, &RosterPicks::selectionChanged, this, &RosterDialog::showPicks);
    connect(m_picks, &RosterPicks::overfilled, this,
            [this] { showError(tr("Eight are picked already. Let some go first.")); });
    connect(m_ui->wordsBox, &QCheckBox::toggled, this, &RosterDialog::showRoster);
    connect(m_ui->clearButton, &QPushButton::clicked, this, [this] {
        m_picks->clearSelection();
        m_ui->rosterTable->setFocus();
    });
    connect(m_ui->addButton, &QPushButton::clicked, this, [this] { submit(&RosterDialog::added); });
    connect(m_ui->replaceButton, &QPushButton::clicked, this,
            [this] { submit(&RosterDialog::replaced); });
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    showRoster();
    fitToScreen();
}

RosterDialog::~RosterDialog() = default;

void RosterDialog::showRoster()
{
    m_picks->setRoster(m_ui->wordsBox->isChecked() ? m_roster.splitIntoWords() : m_roster);
    showPicks();
    m_ui->rosterTable->setFocus();
}

/// Enter adds the picks while they fit, and otherwise replaces the party.
void RosterDialog::showPicks()
{
    const auto picked = static_cast<int>(m_picks->names().size());
    const bool fits = m_emptySeats >= std::max(picked, 1);
    m_ui->addButton->setEnabled(fits);
    (fits ? m_ui->addButton : m_ui->replaceButton)->setDefault(true);

    const QString room =
        m_emptySeats > 0 ? tr("%n empty seats", nullptr, m_emptySeats) : tr("No empty seat");
    QString line = picked > 0 ? Texts::facts({tr("%n picked", nullptr, picked), room})
                              : tr("Click names or an arrow. If a cell holds several, split it.");
    m_ui->count->showMessage([line] { return line; }, Notice::Tone::Plain);
    m_ui->rosterTable->setAccessibleDescription(line);
}

void RosterDialog::showError(const QString &message)
{
    m_ui->count->showMessage([message] { return errorLine(message); }, Notice::Tone::Error);
}

/// As large as the roster, so that it scrolls only once it fills the screen.
void RosterDialog::fitToScreen()
{
    ensurePolished();
    const QSize wanted = sizeHint().expandedTo(QSize(720, 400) * Scale::factor());
    resize(Scale::keptOnScreen({QPoint(), wanted}, screen()->availableGeometry()).size());
}

void RosterDialog::submit(void (RosterDialog::*chosen)(const QStringList &))
{
    const QStringList names = m_picks->names();
    if (names.isEmpty())
        return showError(tr("Pick at least one name."));
    accept();
    emit(this->*chosen)(names);
}

#include "moc_rosterdialog.cpp"
