#pragma once

#include <QLineEdit>

/// The field for one player's name. Enter goes on instead of closing the dialog.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

signals:
    void entered();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};
