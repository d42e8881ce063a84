#include "views/widgets/nameedit.h"

#include "views/input/keyevents.h"

#include <QGuiApplication>

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (!isEnterKey(*event))
        return QLineEdit::keyPressEvent(event);
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    emit entered();
}

#include "moc_nameedit.cpp"
