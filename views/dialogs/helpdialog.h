#pragma once

#include "model/text/keyboard.h"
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
    HelpDialog(Keyboard keyboard, QWidget *parent = nullptr);
    ~HelpDialog() override;

    void setKeyMap(const KeyMap &keyMap);

private:
    void refresh();
    static QString rules();
    QString keys() const;

    std::unique_ptr<Ui::HelpDialog> m_ui;
    Keyboard m_keyboard;
    KeyMap m_keyMap;
};
