#include "views/party/partydialog.h"

#include "model/text/suggestion.h"
#include "ui_partydialog.h"
#include "ui_playerrow.h"
#include "views/input/keyevents.h"
#include "views/party/rosterdialog.h"
#include "views/style/gamestyle.h"
#include "views/widgets/fielderror.h"

#include <QClipboard>
#include <QInputMethod>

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

PartyDialog::PartyDialog(const PartySetup &setup, std::optional<Roster> roster, QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_nameError(new FieldError(FieldError::Side::Below, this))
    , m_setup(setup)
    , m_lineup(setup.lineup)
    , m_roster(std::move(roster))
{
    m_ui->setupUi(this);
    m_startButton = m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    m_startButton->setDefault(true);
    m_ui->lengthBox->installEventFilter(&m_syllables);
    m_ui->rosterButton->setVisible(m_roster.has_value());
    for (int seat = 0; seat < Party::maxSize; ++seat)
        m_rows.append(buildRow(seat));
    showSeats();
    focusFirstEmptySeat();

    connect(m_ui->emptyAllButton, &QPushButton::clicked, this,
            [this] { clearSeats(m_lineup.takenSeats() + m_lineup.emptySeats()); });
    connect(m_ui->rosterButton, &QPushButton::clicked, this, [this] { openPicker(*m_roster); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::mistyped, this, &PartyDialog::refuseLength);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, [this] {
        m_isLengthTyped = true;
        suitLength();
    });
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
        readPaste(QGuiApplication::clipboard()->text(), nullptr);
    else if (isTyping)
        typeIntoEmptySeat(event->text());
    else
        RequestDialog::keyPressEvent(event);
}

/// Two to a line, so that eight players fit on a small screen.
PartyDialog::Row PartyDialog::buildRow(int seat)
{
    auto *widget = new QWidget(this);
    Ui::PlayerRow form;
    form.setupUi(widget);
    form.number->setText(QString::number(seat + 1));
    form.nameEdit->setAccessibleName(tr("Name of player %1").arg(seat + 1));
    form.nameEdit->installEventFilter(&m_syllables);
    form.removeButton->setAccessibleName(tr("Remove player %1").arg(seat + 1));
    m_ui->playerGrid->addWidget(widget, seat / 2, seat % 2);
    m_ui->playerGrid->setColumnStretch(seat % 2, 1);

    connect(form.nameEdit, &QLineEdit::textChanged, this,
            [=, this](const QString &name) { rename(seat, name); });
    connect(form.nameEdit, &SeatEdit::entered, this, [=, this] { advanceFrom(seat); });
    connect(form.nameEdit, &SeatEdit::pasted, this,
            [=, this](const QString &text) { readPaste(text, form.nameEdit); });
    connect(form.removeButton, &QPushButton::clicked, this, [=, this] { clearSeats({seat}); });
    return {form.nameEdit, form.wins, form.removeButton};
}

void PartyDialog::showSeats()
{
    for (int seat = 0; seat < Party::maxSize; ++seat) {
        const auto [name, wins, remove] = m_rows.at(seat);
        if (name->text() != m_lineup.nameIn(seat)) {
            name->setText(m_lineup.nameIn(seat));
            name->home(false);
        }
        wins->setText(Texts::wins(m_lineup.winsIn(seat)));
        wins->setVisible(m_lineup.winsIn(seat) > 0);
        name->setAccessibleDescription(wins->text());
        remove->setEnabled(!name->text().isEmpty() || !wins->text().isEmpty());
    }
    dismissMessages();
    showOutlook();
    suitLength();
}

/// All but the warning about the records, which holds for as long as the dialog is open.
void PartyDialog::dismissMessages()
{
    const QString unread =
        errorLine(tr("The records cannot be read just now, so the last party may be missing."));
    keepShowing(*m_ui->notice, m_setup.areRecordsUnread ? unread : QString(), Notice::Tone::Error);
    m_nameError->takeBack();
}

/// Says what Start would do.
void PartyDialog::showOutlook()
{
    const std::optional<Series> series = m_lineup.series();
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
    const auto players = static_cast<int>(m_lineup.takenSeats().size());
    const int fair = Party::fairLength(players);
    QString advice;
    if (!m_isLengthTyped) {
        const int offered = m_lineup.series() ? m_setup.partyLength : m_setup.soloLength;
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

void PartyDialog::focusFirstEmptySeat()
{
    if (const QList<int> empty = m_lineup.emptySeats(); !empty.isEmpty())
        m_rows.at(empty.first()).name->setFocus();
    else
        m_startButton->setFocus();
}

void PartyDialog::rename(int seat, const QString &name)
{
    if (name == m_lineup.nameIn(seat))
        return;
    m_lineup.rename(seat, name);
    showSeats();
}

void PartyDialog::advanceFrom(int seat)
{
    const QList<int> empty = m_lineup.emptySeats();
    const auto next = std::ranges::upper_bound(empty, seat);
    if (empty.isEmpty() || empty.contains(seat))
        submit();
    else if (checkNames())
        m_rows.at(next == empty.end() ? empty.first() : *next).name->setFocus();
}

void PartyDialog::typeIntoEmptySeat(const QString &text)
{
    if (m_lineup.emptySeats().isEmpty())
        return refuseNewcomer(errorText(Errors::NoEmptySeat));
    focusFirstEmptySeat();
    m_rows.at(m_lineup.emptySeats().first()).name->insert(text);
}

void PartyDialog::clearSeats(const QList<int> &seats)
{
    QGuiApplication::inputMethod()->commit(); // Or an open syllable would arrive afterwards.
    for (const int seat : seats)
        m_lineup.clear(seat);
    showSeats();
    focusFirstEmptySeat();
}

/// `field` is the seat that was pasted into, if any.
void PartyDialog::readPaste(const QString &text, SeatEdit *field)
{
    try {
        if (const std::optional<QString> name = Roster::oneNameIn(text))
            return pasteName(*name, field);
        const Roster roster = Roster::split(text);
        const std::optional<QStringList> list = Suggestion::plainListIn(roster);
        if (!list || list->size() > m_lineup.emptySeats().size())
            return openPicker(roster);
        useRoster(roster);
        pasteList(*list);
    } catch (const InvalidInput &invalid) {
        refuseNewcomer(errorText(invalid.error()));
    }
}

void PartyDialog::pasteName(const QString &name, SeatEdit *field)
{
    if (const auto bad = Names::findBad({name}))
        return refuseNewcomer(errorText(bad->error));
    if (!field && m_lineup.emptySeats().isEmpty())
        return refuseNewcomer(errorText(Errors::NoEmptySeat));
    if (!field)
        return pasteList({name});
    field->insert(name);
    checkNames();
}

/// All of it or nothing, so that a list pasted twice leaves nothing to tidy up.
void PartyDialog::pasteList(const QStringList &names)
{
    if (!checkNames())
        return;
    const std::optional<Names::Bad> bad = Names::findBad(m_lineup.names() + names);
    if (!bad)
        seatNames(names);
    else if (bad->repeatedSeat)
        refuseNewcomer(errorLine(tr("Nobody was added, because a name would be seated twice.")));
    else
        refuseNewcomer(errorText(bad->error) + u' ' + tr("Nobody was added."));
}

void PartyDialog::openPicker(const Roster &roster)
{
    auto *picker = new RosterDialog(roster, {m_lineup, m_setup.partiesToday}, this);
    connect(picker, &QDialog::accepted, this, [=, this] { useRoster(roster); });
    connect(picker, &RosterDialog::added, this, &PartyDialog::seatNames);
    connect(picker, &RosterDialog::replaced, this, [this](const QStringList &names) {
        m_lineup = {};
        seatNames(names);
    });
    openOnce(picker);
}

void PartyDialog::useRoster(const Roster &roster)
{
    m_roster = roster;
    m_ui->rosterButton->show();
    emit rosterUsed(roster);
}

void PartyDialog::seatNames(const QStringList &names)
{
    m_lineup.add(names);
    showSeats();
    focusFirstEmptySeat();
    if (checkNames())
        keepShowing(*m_ui->notice, tr("%n seated.", nullptr, static_cast<int>(names.size())),
                    Notice::Tone::Success);
}

/// If a name is bad, this puts the focus and an error on it.
bool PartyDialog::checkNames()
{
    const std::optional<Names::Bad> bad = Names::findBad(m_lineup.names());
    if (!bad)
        return true;
    const QList<int> seats = m_lineup.takenSeats();
    const int seat = seats.at(bad->seat);
    m_rows.at(seat).name->setFocus();
    m_rows.at(seat).name->end(false);
    pointAt(seat, bad->repeatedSeat ? errorLine(
                      tr("Players %1 and %2 have the same name. Add a letter or a digit.")
                          .arg(seats.at(*bad->repeatedSeat) + 1)
                          .arg(seat + 1))
                                    : errorText(bad->error));
    return false;
}

void PartyDialog::refuseLength()
{
    GameStyle::markInvalid(*m_ui->lengthBox, true);
    m_ui->lengthBox->setFocus();
    m_ui->lengthNote->showError(Errors::BadLength);
}

/// The error stands by the seat with the focus, or the one that a newcomer would have had.
void PartyDialog::refuseNewcomer(const QString &line)
{
    const auto focused = std::ranges::find(m_rows, focusWidget(), &Row::name);
    pointAt(focused != m_rows.end() ? static_cast<int>(focused - m_rows.begin())
                                    : m_lineup.emptySeats().value(0, Party::maxSize - 1),
            line);
}

void PartyDialog::pointAt(int seat, const QString &line)
{
    dismissMessages();
    m_nameError->pointAt(*m_rows.at(seat).name, [line] { return line; });
}

void PartyDialog::submit()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    if (!checkNames())
        return;
    if (m_lineup.names().size() < Party::minSize) {
        focusFirstEmptySeat();
        return refuseNewcomer(errorText(Errors::BadPartySize));
    }
    if (const std::optional<int> length = m_ui->lengthBox->length())
        emit entered(*length, Names::party(m_lineup.names()), m_lineup.series());
    else
        refuseLength();
}

#include "moc_partydialog.cpp"
