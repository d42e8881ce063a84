#include "views/dialogs/unsavedbox.h"

#include <QPushButton>

UnsavedBox::UnsavedBox(qsizetype games, QWidget *parent)
    : QMessageBox(NoIcon, tr("Games not saved"),
                  tr("%Ln games could not be saved yet.", nullptr, static_cast<int>(games)),
                  NoButton, parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setInformativeText(tr("If you wait, the window closes as soon as they are saved. Or export "
                          "them to a file, and import that later."));
    setDefaultButton(addButton(tr("Wait"), RejectRole));
    connect(addButton(tr("Export…"), AcceptRole), &QPushButton::clicked, this,
            &UnsavedBox::exportChosen);
    connect(addButton(tr("Discard and close"), DestructiveRole), &QPushButton::clicked, this,
            &UnsavedBox::discardChosen);
}

#include "moc_unsavedbox.cpp"
