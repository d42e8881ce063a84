#include "views/widgets/nameedit.h"

#include "views/input/keyevents.h"

#include <QApplication>
#include <QScopedValueRollback>

NameEdit::NameEdit(QWidget *parent)
    : QLineEdit(parent)
{
    connect(this, &QLineEdit::textEdited, this, [this] {
        // A line edit has no hook for pasting, so any edit that was not typed counts as one.
        if (!m_typing)
            emit pasted();
    });
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event)) {
        QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
        emit entered();
        return;
    }
    const QScopedValueRollback typing(m_typing, !event->matches(QKeySequence::Paste));
    QLineEdit::keyPressEvent(event);
}

void NameEdit::inputMethodEvent(QInputMethodEvent *event)
{
    const QScopedValueRollback typing(m_typing, true);
    QLineEdit::inputMethodEvent(event);
}

#include "moc_nameedit.cpp"
