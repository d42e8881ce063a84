#pragma once

#include "model/rules/errors.h"

#include <QWidget>

struct Snapshot;

/// One screen of the main window.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void showError(Error error) = 0;

    /// Gives the focus to the control that the player most likely wants.
    virtual void takeFocus() = 0;

    /// The game that the Play menu acts on while this page is showing.
    virtual const Snapshot *gameInPlay() const { return nullptr; }

signals:
    void backRequested();

    /// gameInPlay() has moved on by itself.
    void gameInPlayChanged();
};
