#pragma once

#include "model/rules/errors.h"

#include <QDialog>

/// A dialog that stays open until its request is granted. While it is open, refusals come to it.
class RequestDialog : public QDialog
{
    Q_OBJECT

public:
    using QDialog::QDialog;

    virtual void showError(Error error) = 0;
};
