#include "views/party/seatgrid.h"

#include "model/text/names.h"
#include "model/text/suggestion.h"
#include "ui_playerrow.h"
#include "views/widgets/fielderror.h"

#include <QGridLayout>
#include <QInputMethod>

#include <algorithm>

/// Two seats to a line, so that eight fit on a small screen.
SeatGrid::SeatGrid(QWidget *parent)
    : QWidget(parent)
    , m_error(new FieldError(FieldError::Side::Below, parent))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(0);
    for (int seat = 0; seat < Party::maxSize; ++seat) {
        m_rows.append(buildRow(seat));
        grid->addWidget(m_rows.last().name->parentWidget(), seat / 2, seat % 2);
        grid->setColumnStretch(seat % 2, 1);
    }
}

SeatGrid::Row SeatGrid::buildRow(int seat)
{
    auto *widget = new QWidget(this);
    Ui::PlayerRow form;
    form.setupUi(widget);
    form.number->setText(QString::number(seat + 1));
    form.nameEdit->setAccessibleName(tr("Name of player %1").arg(seat + 1));
    form.nameEdit->installEventFilter(&m_syllables);
    form.removeButton->setAccessibleName(tr("Remove player %1").arg(seat + 1));

    connect(form.nameEdit, &QLineEdit::textChanged, this,
            [=, this](const QString &name) { rename(seat, name); });
    connect(form.nameEdit, &SeatEdit::entered, this, [=, this] { advanceFrom(seat); });
    connect(form.nameEdit, &SeatEdit::pasted, this,
            [=, this](const QString &text) { readPaste(text, form.nameEdit); });
    connect(form.removeButton, &QPushButton::clicked, this, [=, this] { remove(seat); });
    return {form.nameEdit, form.wins, form.removeButton};
}

void SeatGrid::setLineup(const Lineup &lineup)
{
    QGuiApplication::inputMethod()->commit(); // Or an open syllable would arrive afterwards.
    m_lineup = lineup;
    showSeats();
    focusFirstEmptySeat();
}

void SeatGrid::add(const QStringList &names)
{
    m_lineup.add(names);
    showSeats();
    focusFirstEmptySeat();
    if (checkNames())
        emit seated(static_cast<int>(names.size()));
}

void SeatGrid::remove(int seat)
{
    QGuiApplication::inputMethod()->commit(); // Or an open syllable would arrive afterwards.
    m_lineup.clear(seat);
    showSeats();
    focusFirstEmptySeat();
}

void SeatGrid::rename(int seat, const QString &name)
{
    if (name == m_lineup.nameIn(seat))
        return;
    m_lineup.rename(seat, name);
    showSeats();
}

void SeatGrid::showSeats()
{
    for (int seat = 0; seat < Party::maxSize; ++seat) {
        const auto [name, wins, removeButton] = m_rows.at(seat);
        if (name->text() != m_lineup.nameIn(seat)) {
            name->setText(m_lineup.nameIn(seat));
            name->home(false);
        }
        wins->setText(Texts::wins(m_lineup.winsIn(seat)));
        wins->setVisible(m_lineup.winsIn(seat) > 0);
        name->setAccessibleDescription(wins->text());
        removeButton->setEnabled(!name->text().isEmpty() || !wins->text().isEmpty());
    }
    m_error->takeBack();
    emit changed();
}

void SeatGrid::focusFirstEmptySeat()
{
    if (const QList<int> empty = m_lineup.emptySeats(); !empty.isEmpty())
        m_rows.at(empty.first()).name->setFocus();
    else
        emit filled();
}

void SeatGrid::advanceFrom(int seat)
{
    const QList<int> empty = m_lineup.emptySeats();
    const auto next = std::ranges::upper_bound(empty, seat);
    if (empty.isEmpty() || empty.contains(seat))
        emit finished();
    else if (checkNames())
        m_rows.at(next == empty.end() ? empty.first() : *next).name->setFocus();
}

void SeatGrid::type(const QString &text)
{
    if (m_lineup.emptySeats().isEmpty())
        return refuseNewcomer(errorText(Errors::NoEmptySeat));
    focusFirstEmptySeat();
    m_rows.at(m_lineup.emptySeats().first()).name->insert(text);
}

/// `field` is the seat that was pasted into, if any.
void SeatGrid::readPaste(const QString &text, SeatEdit *field)
{
    try {
        if (const std::optional<QString> name = Roster::oneNameIn(text))
            return pasteName(*name, field);
        const Roster roster = Roster::split(text);
        const std::optional<QStringList> list = Suggestion::plainListIn(roster);
        if (!list || list->size() > m_lineup.emptySeats().size())
            return emit pickerWanted(roster);
        emit listPasted(roster);
        pasteList(*list);
    } catch (const InvalidInput &invalid) {
        refuseNewcomer(errorText(invalid.error()));
    }
}

void SeatGrid::pasteName(const QString &name, SeatEdit *field)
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
void SeatGrid::pasteList(const QStringList &names)
{
    if (!checkNames())
        return;
    const std::optional<Names::Bad> bad = Names::findBad(m_lineup.names() + names);
    if (!bad)
        add(names);
    else if (bad->repeatedSeat)
        refuseNewcomer(errorLine(tr("Nobody was added, because a name would be seated twice.")));
    else
        refuseNewcomer(errorText(bad->error) + u' ' + tr("Nobody was added."));
}

std::optional<Party> SeatGrid::checkedParty()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    if (!checkNames())
        return std::nullopt;
    if (m_lineup.names().size() >= Party::minSize)
        return Names::party(m_lineup.names());
    focusFirstEmptySeat();
    refuseNewcomer(errorText(Errors::BadPartySize));
    return std::nullopt;
}

/// If a name is bad, this puts the focus and an error on it.
bool SeatGrid::checkNames()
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

/// The error stands by the seat with the focus, or the one that a newcomer would have had.
void SeatGrid::refuseNewcomer(const QString &line)
{
    const auto focused = std::ranges::find(m_rows, window()->focusWidget(), &Row::name);
    pointAt(focused != m_rows.end() ? static_cast<int>(focused - m_rows.begin())
                                    : m_lineup.emptySeats().value(0, Party::maxSize - 1),
            line);
}

void SeatGrid::pointAt(int seat, const QString &line)
{
    emit refused();
    m_error->pointAt(*m_rows.at(seat).name, [line] { return line; });
}

#include "moc_seatgrid.cpp"
