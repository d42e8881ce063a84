#pragma once

#include <QToolButton>

/// The speaker on the scene. Give it the action that turns the sound on and off.
class SoundButton : public QToolButton
{
    Q_OBJECT

public:
    using QToolButton::QToolButton;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
};
