#pragma once

#include "model/rules/errors.h"

#include <QWidget>

struct Snapshot;

/// One screen of the main window. Its errors are shown at the window's foot.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Gives the focus to the control that the player most likely wants.
    virtual void takeFocus() = 0;

    /// The game that the Play menu acts on while this page is showing.
    virtual const Snapshot *gameInPlay() const { return nullptr; }

signals:
    void backRequested();
    void mistakeMade(Error error);

    /// The last error or report no longer applies.
    void movedOn();

    /// gameInPlay() has moved on by itself.
    void gameInPlayChanged();
};
