#pragma once

#include "model/rules/errors.h"

#include <QDialog>

/// Opens a dialog that deletes itself when it is closed.
inline void openOnce(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// A dialog that stays open until its request is granted. While it is open, refusals come to it.
class RequestDialog : public QDialog
{
    Q_OBJECT

public:
    using QDialog::QDialog;

    virtual void showError(Error error) = 0;
};
