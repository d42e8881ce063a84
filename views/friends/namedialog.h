#pragma once

#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class NameDialog;
}

/// Asks for the name that goes on shared results.
class NameDialog : public RequestDialog
{
    Q_OBJECT

public:
    NameDialog(const QString &name, QWidget *parent);
    ~NameDialog() override;

    /// Says that the name is the one on the player's own imported results.
    void explainEarlierName();

    void showError(Error error) override;

signals:
    /// Empty for none.
    void entered(const QString &name);

private:
    void submit();

    std::unique_ptr<Ui::NameDialog> m_ui;
};
