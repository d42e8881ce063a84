#include "views/input/pageguard.h"

#include "model/match/snapshot.h"
#include "views/input/keyevents.h"
#include "views/page.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>

#include <utility>

using namespace std::chrono_literals;

void PageGuard::follow(const Page &page)
{
    const Snapshot *game = page.gameInPlay();
    const QUuid id = game ? game->id : QUuid();
    const GameStatus status = game ? game->status : GameStatus::Walking;
    const auto [lastPage, lastId, lastStatus] = std::exchange(m_scene, {&page, id, status});
    if (id == lastId && lastStatus == GameStatus::Walking && status != lastStatus)
        m_walkEndedAt = m_clock();
    // After a fall Enter retries, so a double tap on a button must not do that too.
    const bool fellByTap =
        status == GameStatus::Fallen && status != lastStatus && m_lastInput == Input::Tap;
    if (&page != lastPage || id != lastId || isFinal(status) != isFinal(lastStatus) || fellByTap)
        arm();
}

void PageGuard::arm()
{
    // Whoever presses Ctrl+N or Esc knows which page comes next.
    if (m_lastInput != Input::None && m_lastInput != Input::Shortcut)
        m_armedAt = m_lastTap = m_clock();
}

bool PageGuard::hasWalkJustEnded() const
{
    return m_walkEndedAt && m_clock() - *m_walkEndedAt <= 500ms;
}

bool PageGuard::drops(const QWidget &target, const QEvent &event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::ShortcutOverride:
        return dropsKey(target, static_cast<const QKeyEvent &>(event));
    case QEvent::KeyRelease:
        noteRelease(static_cast<const QKeyEvent &>(event));
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_lastInput = Input::Click;
        return m_dropsRelease = !qobject_cast<const QMenuBar *>(&target) && isLeftOver();
    case QEvent::MouseButtonRelease:
        return std::exchange(m_dropsRelease, false);
    case QEvent::Show:
    case QEvent::Hide:
        if (qobject_cast<const QDialog *>(&target))
            arm();
        return false;
    default:
        return false;
    }
}

bool PageGuard::dropsKey(const QWidget &target, const QKeyEvent &key)
{
    if (pressesButtons(key)) {
        m_lastInput = Input::Tap;
        return key.type() == QEvent::KeyPress && isLeftOver();
    }
    m_lastInput =
        isChord(key) || key.matches(QKeySequence::Cancel) ? Input::Shortcut : Input::Letter;
    // Typing, or moving the focus, shows that the player has seen the page.
    if (takesTyping(&target) || key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        m_armedAt.reset();
    return false;
}

/// An input method hands a held key's repeats on as new presses. A release comes before each of
/// them, so a pause is counted from there.
void PageGuard::noteRelease(const QKeyEvent &key)
{
    if (!pressesButtons(key))
        return;
    m_lastTap = m_clock();
    if (key.isAutoRepeat())
        m_armedAt = m_lastTap;
}

/// Taps are dropped while they keep coming at double-click speed, for three seconds at most.
bool PageGuard::isLeftOver()
{
    const auto now = m_clock();
    const std::chrono::milliseconds pause(QApplication::doubleClickInterval());
    if (m_armedAt && (now - m_lastTap > pause || now - *m_armedAt > 3s))
        m_armedAt.reset();
    m_lastTap = now;
    return m_armedAt.has_value();
}
