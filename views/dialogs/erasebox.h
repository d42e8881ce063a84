#pragma once

#include <QMessageBox>

/// Asks before the records are erased, and offers to export them first.
class EraseBox : public QMessageBox
{
    Q_OBJECT

public:
    explicit EraseBox(QWidget *parent);

signals:
    void exportChosen();
    void eraseChosen();
};
