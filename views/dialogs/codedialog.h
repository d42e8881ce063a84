#pragma once

#include "model/rules/errors.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class CodeDialog;
}

/// Asks for a bridge code, or a chat with results in it.
class CodeDialog : public RequestDialog
{
    Q_OBJECT

public:
    explicit CodeDialog(QWidget *parent = nullptr);
    ~CodeDialog() override;

    void showError(Error error) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void entered(const QString &text);

private:
    std::unique_ptr<Ui::CodeDialog> m_ui;
};
