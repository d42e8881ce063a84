#pragma once

#include "model/rules/trail.h"

#include <QUuid>

#include <chrono>
#include <functional>

class Page;
class QEvent;
class QKeyEvent;
class QWidget;

/// Keeps a click, an Enter or a Space that was meant for one page from landing on the next. After a
/// change of page it drops them until the player has paused. All other keys always get through.
class PageGuard
{
public:
    using Time = std::chrono::steady_clock::time_point;

    /// For tests, which have no time to pause.
    void setClock(std::function<Time()> clock) { m_clock = std::move(clock); }

    /// Call it whenever the page on top, or its game, may have changed.
    void follow(const Page &page);

    /// Starts dropping clicks, Enter and Space, as a change of page does.
    void arm();

    /// A fall or a win has only just happened, so steps typed ahead may still arrive.
    bool hasWalkJustEnded() const;

    /// Call it for each key and click, and for each widget that is shown or hidden.
    bool drops(const QWidget &target, const QEvent &event);

private:
    enum class Input { None, Shortcut, Letter, Tap, Click };

    bool dropsKey(const QWidget &target, const QKeyEvent &key);
    void noteRelease(const QKeyEvent &key);
    bool isLeftOver();

    std::function<Time()> m_clock = std::chrono::steady_clock::now;
    std::tuple<const Page *, QUuid, GameStatus> m_scene;
    Input m_lastInput = Input::None;
    std::optional<Time> m_armedAt;
    Time m_lastTap;
    std::optional<Time> m_walkEndedAt;
    bool m_dropsRelease = false;
};
