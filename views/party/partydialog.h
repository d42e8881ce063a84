#pragma once

#include "model/match/partysetup.h"
#include "model/text/roster.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class PartyDialog;
}

/// Asks for a party's players and the length, and says what Start will do. It stays open until a
/// game starts.
class PartyDialog : public RequestDialog
{
    Q_OBJECT

public:
    /// `roster` is the last that was used.
    PartyDialog(PartySetup setup, std::optional<Roster> roster, QWidget *parent);
    ~PartyDialog() override;

    void showError(Error error) override;

signals:
    /// `series` is unset for a new party.
    void entered(int length, const Party &party, const std::optional<Series> &series);
    void rosterUsed(const Roster &roster);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followSeats();
    void resetNotice();
    void showOutlook();
    void suitLength();
    void refuseLength();
    void openPicker(const Roster &roster);
    void useRoster(const Roster &roster);
    void submit();

    std::unique_ptr<Ui::PartyDialog> m_ui;
    const PartySetup m_setup;
    std::optional<Roster> m_roster;
    bool m_isLengthTyped = false;
};
