#pragma once

#include <QMessageBox>

/// Asks what to do on closing with games that could not be saved. Closing the box means to wait.
class UnsavedBox : public QMessageBox
{
    Q_OBJECT

public:
    UnsavedBox(qsizetype games, QWidget *parent);

signals:
    void exportChosen();
    void discardChosen();
};
