#include "views/party/partydialog.h"

#include "model/text/namelist.h"
#include "model/text/texts.h"
#include "ui_partydialog.h"
#include "ui_playerrow.h"
#include "views/style/gamestyle.h"
#include "views/widgets/announcer.h"

#include <QInputMethod>

#include <algorithm>

PartyDialog::PartyDialog(const QStringList &names, int length, bool hasWins, QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_offeredLength(length)
{
    m_ui->setupUi(this);
    m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    m_ui->keepWinsBox->setVisible(hasWins);
    m_ui->keepWinsBox->setChecked(hasWins);
    m_ui->lengthBox->installEventFilter(&m_syllables);
    for (int seat = 0; seat < std::max<qsizetype>(names.size(), Party::minSize); ++seat)
        addRow(names.value(seat));
    m_rows.first().name->setFocus();
    m_rows.first().name->selectAll();

    connect(m_ui->addButton, &QPushButton::clicked, this, [this] { addRow({}); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, [this] {
        m_offeredLength.reset();
        dismissError();
        suitLength();
    });
    connect(m_ui->lengthBox, &LengthSpinBox::stepRefused, this,
            [this] { showError(Errors::BadLength); });
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::showError(Error error)
{
    pointAt(*m_ui->lengthBox, errorText(error));
}

int PartyDialog::seatOf(const QWidget *rowWidget) const
{
    return static_cast<int>(std::ranges::find(m_rows, rowWidget, &Row::widget) - m_rows.begin());
}

void PartyDialog::addRow(const QString &name)
{
    auto *widget = new QWidget(this);
    Ui::PlayerRow form;
    form.setupUi(widget);
    form.nameEdit->setText(name);
    form.nameEdit->home(false);
    connect(form.nameEdit, &QLineEdit::textChanged, this, &PartyDialog::dismissError);
    connect(form.nameEdit, &NameEdit::entered, this,
            [this, widget] { advanceFrom(seatOf(widget)); });
    // Queued, because the field is still in the middle of its paste.
    connect(
        form.nameEdit, &NameEdit::pasted, widget, [this, widget] { readPaste(seatOf(widget)); },
        Qt::QueuedConnection);
    form.nameEdit->installEventFilter(&m_syllables);
    connect(form.removeButton, &QPushButton::clicked, this,
            [this, widget] { removeRow(seatOf(widget)); });
    m_rows.append({widget, form.number, form.nameEdit, form.removeButton});
    form.nameEdit->setFocus();
    renumber();
}

void PartyDialog::removeRow(int seat)
{
    const Row removed = m_rows.takeAt(seat);
    m_rows.at(std::min<qsizetype>(seat, m_rows.size() - 1)).name->setFocus();
    m_ui->playerGrid->removeWidget(removed.widget);
    removed.widget->hide();
    removed.widget->deleteLater();
    renumber();
}

void PartyDialog::advanceFrom(int seat)
{
    if (seat + 1 < m_rows.size()) {
        m_rows.at(seat + 1).name->setFocus();
        m_rows.at(seat + 1).name->selectAll();
    } else if (m_rows.size() < Party::maxSize && !names().last().trimmed().isEmpty()) {
        addRow({});
    } else {
        submit();
    }
}

void PartyDialog::readPaste(int seat)
{
    NameEdit &field = *m_rows.at(seat).name;
    try {
        const NameList list = NameList::read(field.text());
        if (!list.names.isEmpty() && list.names != QStringList(field.text().trimmed()))
            seatList(seat, list.names);
        if (list.mayLackCommas())
            m_ui->notice->showMessage(
                [] { return tr("That is one name. For several, put commas between them."); },
                Notice::Tone::Success);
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

/// The list takes `seat` and the seats after it, but for those with a name that the player typed.
void PartyDialog::seatList(int seat, const QStringList &list)
{
    QStringList waiting = list;
    for (int place = seat; place < Party::maxSize && !waiting.isEmpty(); ++place) {
        if (place == m_rows.size())
            addRow({});
        NameEdit *field = m_rows.at(place).name;
        if (place > seat && field->isModified() && !field->text().trimmed().isEmpty())
            continue;
        field->setText(waiting.takeFirst());
        field->setModified(true);
        field->setFocus();
    }
    // A whole list stands in for what is left of the last party.
    const bool isWhole = seat == 0 && list.size() >= Party::minSize;
    while (isWhole && !m_rows.last().name->isModified())
        removeRow(static_cast<int>(m_rows.size()) - 1);

    const auto bad = Party::findBadName(names());
    if (!waiting.isEmpty())
        pointAt(
            *m_rows.last().name,
            errorLine(
                tr("There are 8 seats, so name %1 and the rest are left out. A seat can be a team.")
                    .arg(list.size() - waiting.size() + 1)));
    else if (bad && bad->error != Errors::EmptyName)
        showBadName(*bad);
}

void PartyDialog::pointAt(QWidget &field, const QString &line)
{
    GameStyle::markInvalid(field, true);
    field.setFocus();
    m_ui->notice->showMessage([line] { return line; }, Notice::Tone::Error);
}

void PartyDialog::showBadName(const Party::BadName &bad)
{
    NameEdit &field = *m_rows.at(bad.seat).name;
    if (bad.repeatedSeat)
        pointAt(field, errorLine(tr("Players %1 and %2 have the same name.")
                                     .arg(*bad.repeatedSeat + 1)
                                     .arg(bad.seat + 1)));
    else
        pointAt(field, errorText(bad.error));
}

/// Two to a line, so that eight players fit on a small screen.
void PartyDialog::renumber()
{
    for (int seat = 0; seat < m_rows.size(); ++seat) {
        const Row &row = m_rows.at(seat);
        m_ui->playerGrid->removeWidget(row.widget);
        m_ui->playerGrid->addWidget(row.widget, seat / 2, seat % 2);
        row.number->setText(QString::number(seat + 1));
        row.name->setPlaceholderText(tr("Name of player %1").arg(seat + 1));
        row.name->setAccessibleName(row.name->placeholderText());
        row.removeButton->setAccessibleName(tr("Remove player %1").arg(seat + 1));
        row.removeButton->setEnabled(m_rows.size() > Party::minSize);
    }
    m_ui->addButton->setEnabled(m_rows.size() < Party::maxSize);
    dismissError();
    suitLength();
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
    if (m_rows.size() > Party::minSize && names().last().trimmed().isEmpty())
        removeRow(static_cast<int>(m_rows.size()) - 1);
    const std::optional<int> length = m_ui->lengthBox->length();
    if (const auto bad = Party::findBadName(names()))
        showBadName(*bad);
    else if (!length)
        showError(Errors::BadLength);
    else
        emit entered(*length, Party(names()), m_ui->keepWinsBox->isChecked());
}

QStringList PartyDialog::names() const
{
    QStringList typed;
    for (const Row &row : m_rows)
        typed.append(row.name->text());
    return typed;
}

#include "moc_partydialog.cpp"
