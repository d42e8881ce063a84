#pragma once

#include "model/rules/errors.h"
#include "model/text/sharedresult.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class CodeDialog;
}

/// Asks for a bridge code. It stays open until a game starts.
class CodeDialog : public RequestDialog
{
    Q_OBJECT

public:
    explicit CodeDialog(QWidget *parent = nullptr);
    ~CodeDialog() override;

    void showError(Error error) override;

signals:
    void entered(const SharedResult &shared);

private:
    void submit();

    std::unique_ptr<Ui::CodeDialog> m_ui;
};
