#pragma once

#include "model/text/keyboard.h"
#include "views/input/keymap.h"

#include <QDialog>

#include <memory>

class FieldError;
class KeyField;

namespace Ui {
class KeysDialog;
}

/// Lets the player set a second key for each command.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    KeysDialog(KeyMap keyMap, Keyboard keyboard, QWidget *parent = nullptr);
    ~KeysDialog() override;

signals:
    void chosen(const SecondKeys &keys);

private:
    void addRow(Command command);
    void assign(Command command, std::optional<Qt::Key> key);
    void refresh();

    std::unique_ptr<Ui::KeysDialog> m_ui;
    FieldError *m_error;
    KeyMap m_keyMap;
    Keyboard m_keyboard;
    QMap<Command, KeyField *> m_fields;
};
