#pragma once

#include <QObject>

/// While an answer that may change the page is on its way, this drops the window's keys, clicks and
/// shortcuts alike. None is kept for later. Only what closes or cancels gets through.
class WaitGuard : public QObject
{
    Q_OBJECT

public:
    explicit WaitGuard(QWidget *window);

    /// For an action or a button that closes or cancels.
    static void exempt(QObject &control);

    bool isWaiting() const { return m_isWaiting; }
    void setWaiting(bool waiting) { m_isWaiting = waiting; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool owns(const QObject *object) const;

    bool m_isWaiting = false;
};
