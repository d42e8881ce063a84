#pragma once

#include <QWidget>

/// One bar for each recent game, as tall as its slips, with the count above it.
class SlipChart : public QWidget
{
    Q_OBJECT

public:
    explicit SlipChart(QWidget *parent = nullptr);

    /// Oldest first.
    void setSlips(const QList<int> &slips);

    QSize sizeHint() const override { return {200, 4 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<int> m_slips;
};
