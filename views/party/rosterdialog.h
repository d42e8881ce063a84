#pragma once

#include "model/items/rosterpicks.h"

#include <QDialog>

#include <memory>

namespace Ui {
class RosterDialog;
}

/// The picker: shows every cell of a roster, for the player to pick the names.
class RosterDialog : public QDialog
{
    Q_OBJECT

public:
    RosterDialog(Roster roster, const Turns &turns, QWidget *parent);
    ~RosterDialog() override;

signals:
    /// The names are for the empty seats, which they fit.
    void added(const QStringList &names);
    /// The names are to be a new party, in place of everyone who is seated.
    void replaced(const QStringList &names);

private:
    void showRoster();
    void showPicks();
    void showError(const QString &message);
    void fitToScreen();
    void submit(void (RosterDialog::*chosen)(const QStringList &));

    std::unique_ptr<Ui::RosterDialog> m_ui;
    Roster m_roster;
    int m_emptySeats;
    RosterPicks *m_picks;
};
