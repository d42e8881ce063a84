#include "views/party/partydialog.h"

#include "ui_partydialog.h"
#include "views/input/keyevents.h"
#include "views/party/rosterdialog.h"
#include "views/style/gamestyle.h"

#include <QClipboard>

#include <algorithm>

namespace {

/// Shows the line unless it is there already, so that a screen reader does not repeat it.
void keepShowing(Notice &notice, const QString &line, Notice::Tone tone)
{
    if (line.isEmpty())
        notice.dismiss();
    else if (line != notice.text())
        notice.showMessage([line] { return line; }, tone);
}

} // namespace

PartyDialog::PartyDialog(PartySetup setup, std::optional<Roster> roster, QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_setup(std::move(setup))
    , m_roster(std::move(roster))
{
    m_ui->setupUi(this);
    QPushButton *start = m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setDefault(true);
    m_ui->rosterButton->setVisible(m_roster.has_value());
    SeatGrid *seats = m_ui->seats;
    m_ui->lengthBox->installEventFilter(&seats->syllableGuard());

    connect(seats, &SeatGrid::changed, this, &PartyDialog::followSeats);
    connect(seats, &SeatGrid::refused, this, &PartyDialog::resetNotice);
    connect(seats, &SeatGrid::seated, this, [this](int count) {
        keepShowing(*m_ui->notice, tr("%n seated.", nullptr, count), Notice::Tone::Success);
    });
    connect(seats, &SeatGrid::filled, start, qOverload<>(&QWidget::setFocus));
    connect(seats, &SeatGrid::finished, this, &PartyDialog::submit);
    connect(seats, &SeatGrid::listPasted, this, &PartyDialog::useRoster);
    connect(seats, &SeatGrid::pickerWanted, this, &PartyDialog::openPicker);
    connect(m_ui->emptyAllButton, &QPushButton::clicked, seats, [=] { seats->setLineup({}); });
    connect(m_ui->rosterButton, &QPushButton::clicked, this, [this] { openPicker(*m_roster); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::mistyped, this, &PartyDialog::refuseLength);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, [this] {
        m_isLengthTyped = true;
        suitLength();
    });
    seats->setLineup(m_setup.lineup);
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::showError(Error error)
{
    m_ui->notice->showError(error);
}

/// These keys come here when the focus is on a button.
void PartyDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isTyping = !event->text().trimmed().isEmpty() && event->text().front().isPrint()
                          && !isChord(*event) && !takesTyping(focusWidget());
    if (event->matches(QKeySequence::Paste))
        m_ui->seats->paste(QGuiApplication::clipboard()->text());
    else if (isTyping)
        m_ui->seats->type(event->text());
    else
        RequestDialog::keyPressEvent(event);
}

void PartyDialog::followSeats()
{
    resetNotice();
    showOutlook();
    suitLength();
}

/// The warning about the records holds for as long as the dialog is open.
void PartyDialog::resetNotice()
{
    const QString unread =
        errorLine(tr("The records cannot be read just now, so the last party may be missing."));
    keepShowing(*m_ui->notice, m_setup.areRecordsUnread ? unread : QString(), Notice::Tone::Error);
}

/// Says what Start would do.
void PartyDialog::showOutlook()
{
    const std::optional<Series> series = m_ui->seats->lineup().series();
    const bool restarts = series && m_setup.isMidRound;
    const QString line =
        !series ? tr("This starts a new party, in a random order.")
        : restarts
            ? tr("Round %1 is under way, and will start again on a new bridge.").arg(series->round)
            : tr("The party goes on with round %1.").arg(series->round);
    keepShowing(*m_ui->outlook, line, restarts ? Notice::Tone::Error : Notice::Tone::Plain);
}

/// A short bridge ends before the late seats have played.
void PartyDialog::suitLength()
{
    const auto players = static_cast<int>(m_ui->seats->lineup().takenSeats().size());
    const int fair = Party::fairLength(players);
    QString advice;
    if (!m_isLengthTyped) {
        const int offered =
            m_ui->seats->lineup().series() ? m_setup.partyLength : m_setup.soloLength;
        const QSignalBlocker ourOwnChange(m_ui->lengthBox);
        m_ui->lengthBox->setValue(players < Party::minSize ? offered : std::max(offered, fair));
        if (m_ui->lengthBox->value() > offered)
            advice = tr("Set to %1 columns, so that all %2 are likely to get a turn.");
    } else if (players >= Party::minSize && m_ui->lengthBox->length().value_or(fair) < fair) {
        advice = tr("For all %2 to be likely to get a turn, choose %1 columns or more.");
    }
    if (!m_ui->lengthBox->length())
        return;
    GameStyle::markInvalid(*m_ui->lengthBox, false);
    keepShowing(*m_ui->lengthNote, advice.isEmpty() ? advice : advice.arg(fair).arg(players),
                Notice::Tone::Plain);
}

void PartyDialog::refuseLength()
{
    GameStyle::markInvalid(*m_ui->lengthBox, true);
    m_ui->lengthBox->setFocus();
    m_ui->lengthNote->showError(Errors::BadLength);
}

void PartyDialog::openPicker(const Roster &roster)
{
    auto *picker = new RosterDialog(roster, {m_ui->seats->lineup(), m_setup.partiesToday}, this);
    connect(picker, &QDialog::accepted, this, [=, this] { useRoster(roster); });
    connect(picker, &RosterDialog::added, m_ui->seats, &SeatGrid::add);
    connect(picker, &RosterDialog::replaced, this, [this](const QStringList &names) {
        m_ui->seats->setLineup({});
        m_ui->seats->add(names);
    });
    openOnce(picker);
}

void PartyDialog::useRoster(const Roster &roster)
{
    m_roster = roster;
    m_ui->rosterButton->show();
    emit rosterUsed(roster);
}

void PartyDialog::submit()
{
    const std::optional<Party> party = m_ui->seats->checkedParty();
    const std::optional<int> length = m_ui->lengthBox->length();
    if (party && length)
        emit entered(*length, *party, m_ui->seats->lineup().series());
    else if (party)
        refuseLength();
}

#include "moc_partydialog.cpp"
