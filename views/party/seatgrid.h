#pragma once

#include "model/match/lineup.h"
#include "model/text/roster.h"
#include "views/party/syllableguard.h"

#include <QWidget>

class FieldError;
class QLabel;
class QPushButton;
class SeatEdit;

/// A party's eight seats on screen. Whatever is typed, pasted or picked goes to an empty seat, and
/// only a button that says so takes anyone out. An error stands by the seat that it is about.
class SeatGrid : public QWidget
{
    Q_OBJECT

public:
    explicit SeatGrid(QWidget *parent);

    const Lineup &lineup() const { return m_lineup; }
    void setLineup(const Lineup &lineup);

    /// The names must fit the empty seats.
    void add(const QStringList &names);

    /// For what is typed or pasted while no seat has the focus.
    void type(const QString &text);
    void paste(const QString &text) { readPaste(text, nullptr); }

    /// Unset if these seats make no party, and an error then says why.
    std::optional<Party> checkedParty();

    SyllableGuard &syllableGuard() { return m_syllables; }

signals:
    void changed();
    void seated(int count);
    void refused();

    /// The focus would go to an empty seat, but there is none.
    void filled();
    /// Enter was pressed in an empty seat, or with none left.
    void finished();

    /// A paste was a plain list that fits, or else a roster to pick from.
    void listPasted(const Roster &list);
    void pickerWanted(const Roster &roster);

private:
    struct Row
    {
        SeatEdit *name;
        QLabel *wins;
        QPushButton *remove;
    };

    Row buildRow(int seat);
    void showSeats();
    void focusFirstEmptySeat();
    void rename(int seat, const QString &name);
    void advanceFrom(int seat);
    void remove(int seat);

    void readPaste(const QString &text, SeatEdit *field);
    void pasteName(const QString &name, SeatEdit *field);
    void pasteList(const QStringList &names);

    bool checkNames();
    void refuseNewcomer(const QString &line);
    void pointAt(int seat, const QString &line);

    Lineup m_lineup;
    QList<Row> m_rows; ///< One for each seat.
    FieldError *m_error;
    SyllableGuard m_syllables;
};
