#pragma once

#include <QLabel>

/// The game's name in large letters with an outline, which read against any sky.
class Logo : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent *event) override;
};
