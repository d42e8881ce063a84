#include "views/dialogs/erasebox.h"

#include <QPushButton>

EraseBox::EraseBox(QWidget *parent)
    : QMessageBox(
        NoIcon, tr("Delete records"),
        tr("All records, the streak, unfinished games, friends' results and the names of party "
           "players will be deleted."),
        Cancel, parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setInformativeText(tr("This cannot be undone, except from an export. A bridge that you have "
                          "walked still counts as practice."));
    setDefaultButton(Cancel);
    connect(addButton(tr("Export first…"), AcceptRole), &QPushButton::clicked, this,
            &EraseBox::exportChosen);
    connect(addButton(tr("Delete"), DestructiveRole), &QPushButton::clicked, this,
            &EraseBox::eraseChosen);
}

#include "moc_erasebox.cpp"
