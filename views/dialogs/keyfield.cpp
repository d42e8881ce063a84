#include "views/dialogs/keyfield.h"

#include "views/input/keyevents.h"

KeyField::KeyField(QWidget *parent)
    : LatinLineEdit(parent)
{
    setReadOnly(true);
    setAlignment(Qt::AlignCenter);
    setContextMenuPolicy(Qt::NoContextMenu);
}

void KeyField::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool switchesMode = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
                              || (key >= Qt::Key_AltGr && key <= Qt::Key_Mode_switch);
    if (isEnterKey(*event) || key == Qt::Key_Escape || isChord(*event) || switchesMode)
        event->ignore();
    else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        emit cleared();
    else
        emit pressed(*event);
}

#include "moc_keyfield.cpp"
