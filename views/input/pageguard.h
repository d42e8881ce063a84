#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <chrono>
#include <functional>
#include <optional>

/// Keeps a click, an Enter or a Space that was meant for one page from landing on the next. After a
/// change of page it drops them until the player has paused. All other keys always get through.
class PageGuard : public QObject
{
    Q_OBJECT

public:
    using Clock = std::function<std::chrono::milliseconds()>;

    explicit PageGuard(QWidget *window);

    /// For tests, which have no time to pause.
    void setClock(Clock clock) { m_clock = std::move(clock); }

    /// Another page, or a dialog, has come before the player.
    void arm();

    /// Enter has just taken on a new meaning. That matters only if Enter or Space brought it about.
    void armAgainstSecondTap();

    /// The walk has ended, in a fall or a win. Steps that were typed ahead are still on their way.
    void noteWalkEnded() { m_walkEndedAt = m_clock(); }
    bool isStepTypedAhead() const;

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    /// A key or a mouse button has gone down, and has yet to be acted on.
    void inputComing();

private:
    enum class Input { None, Shortcut, Letter, Tap, Click };

    bool isOurs(const QWidget &widget) const;
    bool filterKey(const QWidget &target, const QEvent &event);
    bool isLeftOver();

    QWidget *m_window;
    QElapsedTimer m_uptime;
    Clock m_clock;
    Input m_lastInput = Input::None;
    std::optional<std::chrono::milliseconds> m_armedAt;
    std::chrono::milliseconds m_lastDropped = {};
    std::optional<std::chrono::milliseconds> m_walkEndedAt;
    bool m_dropsRelease = false;
};
