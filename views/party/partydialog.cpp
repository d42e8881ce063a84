#include "views/party/partydialog.h"

#include "model/text/namelist.h"
#include "model/text/texts.h"
#include "ui_partydialog.h"
#include "ui_playerrow.h"
#include "views/style/colors.h"
#include "views/style/gamestyle.h"
#include "views/widgets/announcer.h"

#include <QInputMethod>

#include <algorithm>

PartyDialog::PartyDialog(const PartySetup &setup, QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_lineup(setup.names)
    , m_offeredLength(setup.length)
{
    m_ui->setupUi(this);
    m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    m_ui->keepWinsBox->setVisible(setup.hasWins);
    m_ui->keepWinsBox->setChecked(setup.hasWins);
    m_ui->roundWarning->setVisible(setup.isMidRound);
    m_ui->roundWarning->setForegroundRole(Colors::error);
    m_ui->lengthBox->installEventFilter(&m_syllables);
    showLineup(0);
    m_rows.first().name->selectAll();

    connect(m_ui->addButton, &QPushButton::clicked, this, &PartyDialog::addSeat);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, [this] {
        m_offeredLength.reset();
        dismissError();
        suitLength();
    });
    connect(m_ui->lengthBox, &LengthSpinBox::mistyped, this,
            [this] { showError(Errors::BadLength); });
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::showError(Error error)
{
    pointAt(*m_ui->lengthBox, errorText(error));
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
        dismissError();
    });
    connect(form.nameEdit, &NameEdit::entered, this, [=, this] { advanceFrom(seat); });
    // Queued, because the field is still in the middle of its paste.
    connect(
        form.nameEdit, &NameEdit::pasted, widget, [=, this] { readPaste(seat); },
        Qt::QueuedConnection);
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
        if (NameEdit *field = m_rows.at(seat++).name; field->text() != name) {
            field->setText(name);
            field->home(false);
        }
    }
    m_ui->addButton->setEnabled(m_lineup.size() < Party::maxSize);
    dismissError();
    suitLength();
}

void PartyDialog::addSeat()
{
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
    if (seat + 1 < m_rows.size()) {
        m_rows.at(seat + 1).name->setFocus();
        m_rows.at(seat + 1).name->selectAll();
    } else if (m_rows.size() < Party::maxSize && !m_lineup.names().last().trimmed().isEmpty()) {
        addSeat();
    } else {
        submit();
    }
}

void PartyDialog::readPaste(int seat)
{
    NameEdit &field = *m_rows.at(seat).name;
    const QString text = field.text().trimmed();
    if (text.isEmpty())
        return;
    try {
        const NameList list = NameList::read(field.text());
        if (list.names != QStringList(text) || list.mayLackCommas())
            seatList(seat, list);
    } catch (const InvalidInput &invalid) {
        field.undo();
        pointAt(field, errorText(invalid.error()));
    }
}

/// A short bridge ends before the late seats have played.
void PartyDialog::suitLength()
{
    const auto players = static_cast<int>(m_rows.size());
    const int fair = Party::fairLength(players);
    QString advice;
    if (m_offeredLength) {
        const QSignalBlocker ourOwnChange(m_ui->lengthBox);
        m_ui->lengthBox->setValue(std::max(*m_offeredLength, fair));
        if (fair > *m_offeredLength)
            advice = tr("Raised to %1 columns, so that all %2 are likely to get a turn.");
    } else if (m_ui->lengthBox->length().value_or(fair) < fair) {
        advice = tr("For all %2 to be likely to get a turn, choose %1 columns or more.");
    }
    const QString line = advice.isEmpty() ? advice : advice.arg(fair).arg(players);
    if (line != m_ui->lengthNote->text() && !line.isEmpty())
        announce(*this, line);
    m_ui->lengthNote->setText(line);
}

void PartyDialog::seatList(int seat, const NameList &list)
{
    const Lineup::Seating seating = m_lineup.seatList(seat, list.names);
    showLineup(seating.lastSeat);
    const auto bad = Names::findBad(m_lineup.names());
    if (seating.count < list.names.size())
        pointAt(
            *m_rows.last().name,
            errorLine(
                tr("There are 8 seats, so name %1 and the rest are left out. A seat can be a team.")
                    .arg(seating.count + 1)));
    else if (bad && bad->error != Errors::EmptyName)
        showBadName(*bad);
    else
        m_ui->notice->showMessage([list] { return list.report(); }, Notice::Tone::Success);
}

void PartyDialog::pointAt(QWidget &field, const QString &line)
{
    GameStyle::markInvalid(field, true);
    field.setFocus();
    m_ui->notice->showMessage([line] { return line; }, Notice::Tone::Error);
}

void PartyDialog::showBadName(const Names::Bad &bad)
{
    NameEdit &field = *m_rows.at(bad.seat).name;
    if (bad.repeatedSeat)
        pointAt(field, errorLine(tr("Players %1 and %2 have the same name.")
                                     .arg(*bad.repeatedSeat + 1)
                                     .arg(bad.seat + 1)));
    else
        pointAt(field, errorText(bad.error));
}

void PartyDialog::dismissError()
{
    m_ui->notice->dismiss();
    GameStyle::markInvalid(*m_ui->lengthBox, false);
    for (const Row &row : std::as_const(m_rows))
        GameStyle::markInvalid(*row.name, false);
}

void PartyDialog::submit()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    if (m_rows.size() > Party::minSize && m_lineup.names().last().trimmed().isEmpty())
        removeSeat(m_lineup.size() - 1);
    const std::optional<int> length = m_ui->lengthBox->length();
    if (const auto bad = Names::findBad(m_lineup.names()))
        showBadName(*bad);
    else if (!length)
        showError(Errors::BadLength);
    else
        emit entered(*length, Names::party(m_lineup.names()), m_ui->keepWinsBox->isChecked());
}

#include "moc_partydialog.cpp"
