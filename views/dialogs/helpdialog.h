#pragma once

#include "views/input/keymap.h"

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

    void setKeyMap(const KeyMap &keyMap);

private:
    void refresh();
    static QString rules();
    QString keys() const;

    std::unique_ptr<Ui::HelpDialog> m_ui;
    KeyMap m_keyMap;
};
