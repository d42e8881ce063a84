#pragma once

#include <QKeyEvent>

#include <deque>
#include <memory>

/// Holds back the keys that are typed while the next page is on its way, and then gives them to it.
class TypeAhead : public QObject
{
    Q_OBJECT

public:
    explicit TypeAhead(QWidget *window);

    void hold(bool holding);
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void deliver(QKeyEvent &key) const;

    QWidget *m_window;
    bool m_holding = false;
    std::deque<std::unique_ptr<QKeyEvent>> m_keys;
};
