#pragma once

#include <QMessageBox>

/// Asks what to do on closing with games that could not be saved. Waiting is to close the box.
class UnsavedBox : public QMessageBox
{
    Q_OBJECT

public:
    UnsavedBox(qsizetype games, QWidget *parent);

signals:
    void exportChosen();
    void discardChosen();
};
