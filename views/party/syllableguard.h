#pragma once

#include <QObject>
#include <QPointer>

/// When a click moves the focus, Qt gives the open Hangul syllable to the field that it was
/// composed in, and ibus then gives it again to whichever field has the focus by then. This drops
/// that echo, in every field that it filters.
class SyllableGuard : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    bool eventFilter(QObject *field, QEvent *event) override;

private:
    QString m_syllable;
    QPointer<QObject> m_composedIn;
};
