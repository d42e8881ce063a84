#pragma once

#include "model/text/keyboard.h"
#include "views/input/keymap.h"

#include <QKeyEvent>

/// Does for one window's keys what QAction's shortcuts cannot. It drops the repeats of a held key,
/// and reports the letters that no shortcut took: those of a non-Latin layout, those pressed at
/// the wrong time, and wrong ones. Typing in a text field or a menu is left alone.
class KeyFilter : public QObject
{
    Q_OBJECT

public:
    KeyFilter(QWidget *window, Keyboard keyboard);

    const Keyboard &keyboard() const { return m_keyboard; }
    void setKeyMap(const KeyMap &keyMap) { m_keyMap = keyMap; }

    /// On pages with lists, letters and arrows belong to the lists.
    void setListening(bool listening) { m_listening = listening; }

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void commandPressed(Command command);
    void otherLetterPressed();

private:
    struct Stroke
    {
        quint32 scanCode = 0;
        quint64 time = 0;
        bool operator==(const Stroke &) const = default;
    };

    void goFirst();
    void watchForRepeats(const QKeyEvent &event);
    bool filterPress(const QWidget &target, QKeyEvent &event);
    bool isGameKey(const QWidget &target, const QKeyEvent &event) const;
    std::optional<Command> commandOf(const QKeyEvent &event) const;

    QWidget *m_window;
    Keyboard m_keyboard;
    KeyMap m_keyMap;
    bool m_listening = true;
    Stroke m_lastRelease;
    bool m_repeating = false;
};
