#pragma once

#include "model/match/partysetup.h"
#include "model/text/names.h"
#include "model/text/roster.h"
#include "views/party/syllableguard.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class PartyDialog;
}
class FieldError;
class QLabel;
class SeatEdit;

/// Shows a party's eight seats, and asks for the length. Whatever is typed, pasted or picked goes
/// to an empty seat, and only a button that says so takes anyone out. It stays open until a game
/// starts.
class PartyDialog : public RequestDialog
{
    Q_OBJECT

public:
    /// `roster` is the last that was used.
    PartyDialog(const PartySetup &setup, std::optional<Roster> roster, QWidget *parent);
    ~PartyDialog() override;

    void showError(Error error) override;

signals:
    /// `series` is unset for a new party.
    void entered(int length, const Party &party, const std::optional<Series> &series);
    void rosterUsed(const Roster &roster);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Row
    {
        SeatEdit *name;
        QLabel *wins;
        QPushButton *remove;
    };

    Row buildRow(int seat);
    void showSeats();
    void dismissMessages();
    void showOutlook();
    void suitLength();
    void focusFirstEmptySeat();

    void rename(int seat, const QString &name);
    void advanceFrom(int seat);
    void typeIntoEmptySeat(const QString &text);
    void clearSeats(const QList<int> &seats);

    void readPaste(const QString &text, SeatEdit *field);
    void pasteName(const QString &name, SeatEdit *field);
    void pasteList(const QStringList &names);
    void openPicker(const Roster &roster);
    void useRoster(const Roster &roster);
    void seatNames(const QStringList &names);

    bool checkNames();
    void refuseLength();
    void refuseNewcomer(const QString &line);
    void pointAt(int seat, const QString &line);
    void submit();

    std::unique_ptr<Ui::PartyDialog> m_ui;
    FieldError *m_nameError;
    QPushButton *m_startButton = nullptr;
    const PartySetup m_setup;
    Lineup m_lineup;
    QList<Row> m_rows; ///< One for each seat.
    std::optional<Roster> m_roster;
    SyllableGuard m_syllables;
    bool m_isLengthTyped = false;
};
