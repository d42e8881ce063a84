#pragma once

#include "model/items/rostermodel.h"

#include <QDialog>

#include <memory>

namespace Ui {
class RosterDialog;
}

/// The picker: shows every cell of a roster, with a suggestion, for the player to pick the names.
class RosterDialog : public QDialog
{
    Q_OBJECT

public:
    RosterDialog(RosterInUse source, int freeSeats, QWidget *parent);
    ~RosterDialog() override;

signals:
    /// `source` counts the names among those seated.
    void picked(const QStringList &names, const RosterInUse &source);

private:
    void showRoster();
    void showCount();
    void showError(const QString &message);
    void submit();

    std::unique_ptr<Ui::RosterDialog> m_ui;
    RosterInUse m_source;
    RosterModel *m_cells;
};
