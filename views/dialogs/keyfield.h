#pragma once

#include "views/input/latininput.h"

/// A field that shows one key's name, and reports the next key pressed in it.
class KeyField : public LatinLineEdit
{
    Q_OBJECT

public:
    explicit KeyField(QWidget *parent = nullptr);

signals:
    void pressed(const QKeyEvent &event);

    /// By Backspace or Delete.
    void cleared();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};
