#include "views/party/seatedit.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QtEvents>

void SeatEdit::reportClipboard()
{
    QGuiApplication::inputMethod()->commit();
    emit pasted(QGuiApplication::clipboard()->text());
}

/// After Tab a line edit selects its text, and the next letter would replace a player.
void SeatEdit::focusInEvent(QFocusEvent *event)
{
    NameEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        end(false);
}

/// A long name is known by its start. A menu or another window only interrupts the typing.
void SeatEdit::focusOutEvent(QFocusEvent *event)
{
    NameEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        home(false);
}

void SeatEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        reportClipboard();
    else
        NameEdit::keyPressEvent(event);
}

void SeatEdit::mouseReleaseEvent(QMouseEvent *event)
{
    const QClipboard &clipboard = *QGuiApplication::clipboard();
    if (event->button() == Qt::MiddleButton && clipboard.supportsSelection())
        emit pasted(clipboard.text(QClipboard::Selection));
    else
        NameEdit::mouseReleaseEvent(event);
}

/// The stock menu's Paste cannot be taken over.
void SeatEdit::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Cu&t"), this, &QLineEdit::cut)->setEnabled(hasSelectedText());
    menu->addAction(tr("&Copy"), this, &QLineEdit::copy)->setEnabled(hasSelectedText());
    menu->addAction(tr("&Paste"), this, &SeatEdit::reportClipboard);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

void SeatEdit::dropEvent(QDropEvent *event)
{
    // A copy, so that the program it came from keeps its text.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    emit pasted(event->mimeData()->text());
}

#include "moc_seatedit.cpp"
