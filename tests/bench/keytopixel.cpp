// bench-key-to-pixel WINDOW KEYSYM...: presses each key, and prints the milliseconds until the X
// server first has a pixel changed in the window with that id.

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>

#include <chrono>
#include <cstdio>
#include <string>

namespace {

class Watch
{
public:
    Watch(Display *server, Window window)
        : m_server(server)
    {
        int unused = 0;
        XDamageQueryExtension(server, &m_firstEvent, &unused);
        m_damage = XDamageCreate(server, window, XDamageReportNonEmpty);
    }

    bool seesDrawingWithin(int milliseconds) const
    {
        pollfd socket{XConnectionNumber(m_server), POLLIN, 0};
        for (XEvent event; XPending(m_server) > 0 || poll(&socket, 1, milliseconds) > 0;) {
            XNextEvent(m_server, &event);
            if (event.type == m_firstEvent + XDamageNotify) {
                XDamageSubtract(m_server, m_damage, None, None);
                return true;
            }
        }
        return false;
    }

private:
    Display *m_server;
    int m_firstEvent = 0;
    Damage m_damage = 0;
};

} // namespace

int main(int argc, char *argv[])
{
    using Clock = std::chrono::steady_clock;
    Display *server = XOpenDisplay(nullptr);
    if (!server || argc < 2)
        return 2;
    const Watch watch(server, std::stoul(argv[1]));
    for (int place = 2; place < argc; ++place) {
        const KeyCode key = XKeysymToKeycode(server, XStringToKeysym(argv[place]));
        while (watch.seesDrawingWithin(120)) {
        } // Each key meets a still picture.
        const Clock::time_point pressed = Clock::now();
        for (const Bool down : {True, False})
            XTestFakeKeyEvent(server, key, down, CurrentTime);
        if (!watch.seesDrawingWithin(5000))
            return 1;
        std::printf("%.3f\n",
                    std::chrono::duration<double, std::milli>(Clock::now() - pressed).count());
    }
    return 0;
}
