#pragma once

#include <QVariantAnimation>
#include <QWidget>

/// The medal for perfect memory, on its ribbon.
class Medal : public QWidget
{
    Q_OBJECT

public:
    explicit Medal(QWidget *parent = nullptr);

    void flyIn() { m_arrival.start(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_arrival;
};
