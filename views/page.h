#pragma once

#include "views/style/scale.h"

#include <QWidget>

struct Snapshot;

/// One screen of the main window. By itself it is blank, as the window is until the first is known.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Gives the focus to the control that the player most likely wants.
    virtual void takeFocus() { setFocus(); }

    /// The game that the Play menu acts on while this page is showing.
    virtual const Snapshot *gameInPlay() const { return nullptr; }

    /// How far down the page messages of that height go. By default they end above a row of
    /// buttons.
    virtual int placeForMessages(int messagesHeight) const
    {
        return height() - Scale::of(60) - messagesHeight;
    }

signals:
    void backRequested();

    /// The last error or report no longer applies.
    void messageOutdated();

    /// gameInPlay() or placeForMessages() may have a new answer.
    void changed();

    /// Going back no longer leads to this page.
    void left();
};
