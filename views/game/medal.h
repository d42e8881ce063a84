#pragma once

#include <QWidget>

/// The medal for perfect memory, on its ribbon.
class Medal : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *event) override;
};
