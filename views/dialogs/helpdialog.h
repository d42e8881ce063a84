#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class HelpDialog;
}

/// The rules and the keys. It is not modal, so the game can go on beside it.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HelpDialog(QWidget *parent = nullptr);
    ~HelpDialog() override;

private:
    void retranslate();
    static QString rules();
    static QString keys();

    std::unique_ptr<Ui::HelpDialog> m_ui;
};
