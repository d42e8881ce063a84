#include "views/input/waitguard.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>

namespace {

constexpr auto exemptProperty = "worksWhileWaiting";

/// Releases are left alone, so that no button stays down.
bool isInput(const QEvent &event)
{
    using enum QEvent::Type;
    const QEvent::Type type = event.type();
    return type == KeyPress || type == Shortcut || type == InputMethod || type == MouseButtonPress
           || type == MouseButtonDblClick || type == Wheel || type == ContextMenu;
}

bool cancels(QObject &target, const QEvent &event)
{
    const auto *box = qobject_cast<QDialogButtonBox *>(target.parent());
    if (target.property(exemptProperty).toBool()
        || (box
            && box->buttonRole(qobject_cast<QAbstractButton *>(&target))
                   == QDialogButtonBox::RejectRole))
        return true;
    if (event.type() != QEvent::KeyPress)
        return false;
    // Tab does nothing by itself, and is how the keyboard reaches a Cancel button.
    const int key = static_cast<const QKeyEvent &>(event).key();
    const bool hasDialog = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || (key == Qt::Key_Escape && hasDialog);
}

} // namespace

WaitGuard::WaitGuard(QWidget *window)
    : QObject(window)
{
    QApplication::instance()->installEventFilter(this);
}

void WaitGuard::exempt(QObject &control)
{
    control.setProperty(exemptProperty, true);
}

bool WaitGuard::eventFilter(QObject *watched, QEvent *event)
{
    return m_isWaiting && isInput(*event) && owns(watched) && !cancels(*watched, *event);
}

bool WaitGuard::owns(const QObject *object) const
{
    while (object && object != parent())
        object = object->parent();
    return object != nullptr;
}

#include "moc_waitguard.cpp"
