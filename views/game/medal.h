#pragma once

#include <QWidget>

/// The medal for perfect memory, on its ribbon, with the bridge's length on it.
class Medal : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setLength(int length);

    /// At 0 only its place is marked, and at 1 it has arrived.
    void setArrival(qreal arrival);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_length = 0;
    qreal m_arrival = 1;
};
