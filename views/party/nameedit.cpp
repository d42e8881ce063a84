#include "views/party/nameedit.h"

#include "model/text/input.h"
#include "views/input/keyevents.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <utility>

NameEdit::NameEdit(QWidget *parent)
    : QLineEdit(parent)
{
    connect(this, &QLineEdit::textEdited, this, &NameEdit::lookForList);
    connect(qApp, &QApplication::focusChanged, this, &NameEdit::followFocus);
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
    // When a click moves the focus, Qt gives the open syllable to the old field, and ibus then
    // gives it to the new one too. A syllable that is meant for this field is composed in it first.
    if (!event->preeditString().isEmpty()) {
        m_syllable = event->preeditString();
        m_possibleEcho.clear();
    } else if (!event->commitString().isEmpty()
               && event->commitString() == std::exchange(m_possibleEcho, {})) {
        return;
    }
    const QScopedValueRollback typing(m_typing, true);
    QLineEdit::inputMethodEvent(event);
}

void NameEdit::followFocus(QWidget *from, QWidget *to)
{
    if (auto *other = qobject_cast<NameEdit *>(from); other && to == this)
        m_possibleEcho = std::exchange(other->m_syllable, {});
}

/// A line edit has no hook for pasting, so any edit that was not typed counts as one.
void NameEdit::lookForList()
{
    const QStringList names = Input::names(text());
    if (!m_typing && !names.isEmpty() && names != QStringList(text().trimmed()))
        emit listPasted(names);
}
