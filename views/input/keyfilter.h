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

    /// Where there is nothing to step on, arrows belong to tables; on pages of lists, letters too.
    enum class Keys { None, Letters, All };
    void listenTo(Keys keys) { m_listening = keys; }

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
    Keys m_listening = Keys::None;
    Stroke m_lastRelease;
    bool m_repeating = false;
};
