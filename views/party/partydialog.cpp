#include "views/party/partydialog.h"

#include "model/text/suggestion.h"
#include "ui_partydialog.h"
#include "ui_playerrow.h"
#include "views/party/rosterdialog.h"
#include "views/style/colors.h"
#include "views/style/gamestyle.h"
#include "views/widgets/fielderror.h"

#include <QClipboard>
#include <QInputMethod>
#include <QKeyEvent>

#include <algorithm>

PartyDialog::PartyDialog(const PartySetup &setup, std::optional<RosterInUse> roster,
                         QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_nameError(new FieldError(FieldError::Side::Below, this))
    , m_lineup(setup.names)
    , m_roster(std::move(roster))
    , m_offeredLength(setup.length)
    , m_isPlaying(setup.isPlaying)
{
    m_ui->setupUi(this);
    QPushButton *start = m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setDefault(true);
    m_ui->keepWinsBox->setVisible(setup.hasWins);
    m_ui->keepWinsBox->setChecked(setup.hasWins);
    m_ui->roundWarning->setVisible(setup.isMidRound);
    m_ui->roundWarning->setForegroundRole(Colors::error);
    m_ui->lengthBox->installEventFilter(&m_syllables);
    showLineup(0);
    if (!m_isPlaying) {
        m_rows.first().name->selectAll();
    } else if (m_lineup.size() < Party::maxSize) {
        addSeat();
    } else { // Typing must not change anybody's name.
        start->setFocus();
        m_ui->notice->showMessage(
            [] { return tr("All eight seats are taken. Remove a player to add another."); },
            Notice::Tone::Plain);
    }

    connect(m_ui->addButton, &QPushButton::clicked, this, &PartyDialog::addSeat);
    connect(m_ui->rosterButton, &QPushButton::clicked, this,
            [this] { openPicker(m_lineup.firstFreeSeat(), *m_roster); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::mistyped, this, &PartyDialog::refuseLength);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, [this] {
        m_offeredLength.reset();
        suitLength();
    });
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::showError(Error error)
{
    m_ui->notice->showError(error);
}

/// With the focus on a button, a paste is a new party's list.
void PartyDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        readPaste(std::min(m_lineup.firstFreeSeat(), m_lineup.size() - 1),
                  QGuiApplication::clipboard()->text());
    else
        RequestDialog::keyPressEvent(event);
}

/// Two to a line, so that eight players fit on a small screen.
void PartyDialog::buildRow()
{
    const auto seat = static_cast<int>(m_rows.size());
    auto *widget = new QWidget(this);
    Ui::PlayerRow form;
    form.setupUi(widget);
    form.number->setText(QString::number(seat + 1));
    form.nameEdit->setPlaceholderText(tr("Name of player %1").arg(seat + 1));
    form.nameEdit->setAccessibleName(form.nameEdit->placeholderText());
    form.nameEdit->installEventFilter(&m_syllables);
    form.removeButton->setAccessibleName(tr("Remove player %1").arg(seat + 1));

    connect(form.nameEdit, &QLineEdit::textChanged, this, [=, this](const QString &name) {
        m_lineup.rename(seat, name);
        dismissMessages();
        showRosterButton();
    });
    connect(form.nameEdit, &SeatEdit::entered, this, [=, this] { advanceFrom(seat); });
    connect(form.nameEdit, &SeatEdit::pasted, this,
            [=, this](const QString &text) { readPaste(seat, text); });
    connect(form.removeButton, &QPushButton::clicked, this, [=, this] { removeSeat(seat); });

    m_ui->playerGrid->addWidget(widget, seat / 2, seat % 2);
    m_rows.append({widget, form.nameEdit});
}

void PartyDialog::showLineup(int focusedSeat)
{
    while (m_rows.size() < m_lineup.size())
        buildRow();
    m_rows.at(focusedSeat).name->setFocus();
    while (m_rows.size() > m_lineup.size()) {
        const Row removed = m_rows.takeLast();
        removed.name->disconnect(this);
        removed.widget->hide();
        removed.widget->deleteLater();
    }
    for (int seat = 0; const QString &name : m_lineup.names()) {
        if (SeatEdit *field = m_rows.at(seat++).name; field->text() != name) {
            field->setText(name);
            field->home(false);
        }
    }
    m_rows.at(focusedSeat).name->end(false);
    m_ui->addButton->setEnabled(m_lineup.size() < Party::maxSize);
    showRosterButton();
    dismissMessages();
    suitLength();
}

void PartyDialog::showRosterButton()
{
    m_ui->rosterButton->setVisible(m_roster.has_value());
    m_ui->rosterButton->setEnabled(m_lineup.firstFreeSeat() < Party::maxSize);
}

void PartyDialog::addSeat()
{
    // A party in play opens with a seat for the latecomer, who is likeliest meant.
    if (!m_isPlaying || !m_lineup.names().last().isEmpty())
        m_lineup.add();
    showLineup(m_lineup.size() - 1);
}

void PartyDialog::removeSeat(int seat)
{
    m_lineup.remove(seat);
    showLineup(std::min(seat, m_lineup.size() - 1));
}

void PartyDialog::advanceFrom(int seat)
{
    const bool isComplete = m_lineup.size() == Party::maxSize
                            || m_lineup.names().last().trimmed().isEmpty()
                            || (m_isPlaying && m_lineup.isLatecomer(seat));
    if (seat + 1 < m_rows.size()) {
        m_rows.at(seat + 1).name->setFocus();
        m_rows.at(seat + 1).name->selectAll();
    } else if (isComplete) {
        submit();
    } else {
        addSeat();
    }
}

void PartyDialog::readPaste(int seat, const QString &text)
{
    try {
        const Roster roster = Roster::split(text);
        const std::optional<QStringList> list = Suggestion::plainListIn(roster, text);
        const qsizetype count = list ? list->size() : 0;
        if (SeatEdit *field = m_rows.at(seat).name; count == 1 && focusWidget() == field)
            field->insert(list->first());
        else if (count > 1 && count <= m_lineup.seatsFrom(seat).size())
            seatList(seat, *list);
        else
            openPicker(seat, {roster});
    } catch (const InvalidInput &invalid) {
        pointAt(seat, errorText(invalid.error()));
    }
}

void PartyDialog::openPicker(int seat, const RosterInUse &source)
{
    auto *picker =
        new RosterDialog(source, static_cast<int>(m_lineup.seatsFrom(seat).size()), this);
    connect(picker, &RosterDialog::picked, this,
            [=, this](const QStringList &names, const RosterInUse &used) {
                if (source.seated.isEmpty())
                    emit rosterChanged({used.roster, used.isSplitIntoWords});
                m_roster = used;
                seatList(seat, names);
            });
    openOnce(picker);
}

void PartyDialog::seatList(int seat, const QStringList &names)
{
    showLineup(m_lineup.seatList(seat, names));
    if (const auto bad = Names::findBad(m_lineup.names()); bad && bad->error != Errors::EmptyName)
        return showBadName(*bad);
    m_ui->notice->showMessage(
        [count = static_cast<int>(names.size())] { return tr("%n seated.", nullptr, count); },
        Notice::Tone::Success);
}

/// A short bridge ends before the late seats have played.
void PartyDialog::suitLength()
{
    const int fair = Party::fairLength(m_lineup.size());
    QString advice;
    if (m_offeredLength) {
        const QSignalBlocker ourOwnChange(m_ui->lengthBox);
        m_ui->lengthBox->setValue(std::max(*m_offeredLength, fair));
        if (fair > *m_offeredLength)
            advice = tr("Raised to %1 columns, so that all %2 are likely to get a turn.");
    } else if (m_ui->lengthBox->length().value_or(fair) < fair) {
        advice = tr("For all %2 to be likely to get a turn, choose %1 columns or more.");
    }
    if (!m_ui->lengthBox->length())
        return;
    GameStyle::markInvalid(*m_ui->lengthBox, false);
    QString line = advice.isEmpty() ? advice : advice.arg(fair).arg(m_lineup.size());
    if (line.isEmpty())
        m_ui->lengthNote->dismiss();
    else if (line != m_ui->lengthNote->text())
        m_ui->lengthNote->showMessage([line] { return line; }, Notice::Tone::Plain);
}

void PartyDialog::refuseLength()
{
    GameStyle::markInvalid(*m_ui->lengthBox, true);
    m_ui->lengthBox->setFocus();
    m_ui->lengthNote->showError(Errors::BadLength);
}

void PartyDialog::pointAt(int seat, const QString &line)
{
    SeatEdit &field = *m_rows.at(seat).name;
    field.setFocus();
    m_ui->notice->dismiss();
    m_nameError->pointAt(field, [line] { return line; });
}

void PartyDialog::showBadName(const Names::Bad &bad)
{
    m_rows.at(bad.seat).name->end(false);
    if (bad.repeatedSeat)
        pointAt(bad.seat, errorLine(tr("Players %1 and %2 have the same name.")
                                        .arg(*bad.repeatedSeat + 1)
                                        .arg(bad.seat + 1)));
    else
        pointAt(bad.seat, errorText(bad.error));
}

void PartyDialog::dismissMessages()
{
    m_ui->notice->dismiss();
    m_nameError->takeBack();
}

void PartyDialog::submit()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    if (m_lineup.size() > Party::minSize && m_lineup.names().last().trimmed().isEmpty())
        removeSeat(m_lineup.size() - 1);

    const std::optional<int> length = m_ui->lengthBox->length();
    if (const auto bad = Names::findBad(m_lineup.names()))
        return showBadName(*bad);
    if (!length)
        return refuseLength();
    if (m_roster)
        emit rosterChanged(*m_roster);
    emit entered(*length, Names::party(m_lineup.names()), m_ui->keepWinsBox->isChecked());
}

#include "moc_partydialog.cpp"
