#pragma once

#include "model/match/lineup.h"
#include "model/text/names.h"
#include "model/text/roster.h"
#include "views/party/syllableguard.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class PartyDialog;
}
class FieldError;
class SeatEdit;

/// Asks for a party's names and the length. It stays open until a game starts.
class PartyDialog : public RequestDialog
{
    Q_OBJECT

public:
    /// `roster` is the last that was picked from.
    PartyDialog(const PartySetup &setup, std::optional<RosterInUse> roster, QWidget *parent);
    ~PartyDialog() override;

    void showError(Error error) override;

signals:
    void entered(int length, const Party &party, bool keepsWins);
    /// Names count as seated only once their party starts, so Cancel uses nobody up.
    void rosterChanged(const RosterInUse &roster);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Row
    {
        QWidget *widget;
        SeatEdit *name;
    };

    void buildRow();
    void showLineup(int focusedSeat);
    void showRosterButton();
    void addSeat();
    void removeSeat(int seat);
    void advanceFrom(int seat);

    void readPaste(int seat, const QString &text);
    void openPicker(int seat, const RosterInUse &source);
    void seatList(int seat, const QStringList &names);

    void suitLength();
    void refuseLength();
    void pointAt(int seat, const QString &line);
    void showBadName(const Names::Bad &bad);
    void dismissMessages();
    void submit();

    std::unique_ptr<Ui::PartyDialog> m_ui;
    FieldError *m_nameError;
    Lineup m_lineup;
    QList<Row> m_rows; ///< One for each seat of m_lineup.
    std::optional<RosterInUse> m_roster;
    SyllableGuard m_syllables;
    std::optional<int> m_offeredLength; ///< Unset once the player has set a length themselves.
    bool m_isPlaying;
};
