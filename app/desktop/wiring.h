#pragma once

#include "model/rules/errors.h"

#include <QObject>

struct DesktopGame;

/// Connects the main window to the controllers: requests go in, and states come back. Each page
/// and dialog is wired when it is first built, in pages.cpp and dialogs.cpp.
void wire(DesktopGame &game);

/// Has `request` answer a signal of `sender`, and shows a refusal in `asker`.
template <typename Sender, typename... Arguments, typename Asker, typename Request>
void onRequest(Sender *sender, void (Sender::*signal)(Arguments...), Asker *asker, Request request)
{
    QObject::connect(sender, signal, asker, [asker, request](Arguments... arguments) {
        if (const Refusal refusal = request(arguments...))
            asker->showError(*refusal);
    });
}

/// The same for a page or a dialog that asks on its own behalf.
template <typename Asker, typename Signal, typename Request>
void onRequest(Asker *asker, Signal signal, Request request)
{
    onRequest(asker, signal, asker, request);
}
