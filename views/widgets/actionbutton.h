#pragma once

#include <QPushButton>

/// A push button that Enter presses too, and that can stand for a QAction.
class ActionButton : public QPushButton
{
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    /// Triggers `action`, and is enabled when it is. The text stays the button's own.
    void setAction(QAction *action);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};
