#include "views/widgets/announcer.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QApplication>
#include <QLabel>

void announceCurrentItems(QWidget *window)
{
    const auto tell = [] {
        auto *view = qobject_cast<QAbstractItemView *>(QApplication::focusWidget());
        if (!view || !QAccessible::isActive() || !view->currentIndex().isValid())
            return;
        const QModelIndex current = view->currentIndex();
        QAccessibleTableInterface *table =
            QAccessible::queryAccessibleInterface(view)->tableInterface();
        if (QAccessibleInterface *cell =
                table ? table->cellAt(current.row(), current.column()) : nullptr) {
            QAccessibleEvent event(cell, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    };
    // Queued, so that it follows Qt's own event for the view.
    QObject::connect(qApp, &QApplication::focusChanged, window, tell, Qt::QueuedConnection);
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && QT_FEATURE_accessibility_atspi_bridge + 0 != 1

void announce(QWidget &source, const QString &text)
{
    QAccessibleAnnouncementEvent event(source.window(), text);
    QAccessible::updateAccessibility(&event);
}

#else

// Qt 6.8 has announcements, but Orca 43 does not listen for them. What every Orca speaks unasked is
// a label inside a notification that has just been shown. So each window gets such a pair, with no
// area.

namespace {

constexpr QLatin1StringView notificationName("notification");

QAccessibleInterface *notificationInterface(const QString & /*className*/, QObject *object)
{
    if (!object->isWidgetType() || object->objectName() != notificationName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

QWidget *notificationOf(QWidget *window)
{
    if (auto *known = window->findChild<QWidget *>(notificationName, Qt::FindDirectChildrenOnly))
        return known;
    // Qt ignores a factory that is already installed.
    QAccessible::installFactory(notificationInterface);
    auto *notification = new QWidget(window);
    notification->setObjectName(notificationName);
    notification->setGeometry(-1, -1, 1, 1);
    (new QLabel(notification))->setTextFormat(Qt::PlainText);
    notification->show();
    return notification;
}

} // namespace

void announce(QWidget &source, const QString &text)
{
    QWidget *notification = notificationOf(source.window());
    notification->findChild<QLabel *>()->setText(text);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif
