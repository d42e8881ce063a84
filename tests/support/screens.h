#pragma once

#include "tests/support/testwindow.h"

inline QList<QWidget *> visibleTexts(const TestWindow &game)
{
    QList<QWidget *> widgets = game.window().findChildren<QWidget *>();
    widgets.removeIf([](const QWidget *widget) {
        return !widget->isVisible() || widget->parent()->objectName() == "notification"
               || !(widget->inherits("QLabel") || widget->inherits("QPushButton"));
    });
    return widgets;
}

/// Goes through every page and dialog, and calls `inspect` with each one's name.
template <typename Inspect>
void visitEveryScreen(const TestWindow &game, Inspect inspect)
{
    const auto open = [&](const char *action) {
        game.action(action)->trigger();
        game.settle();
        inspect(action);
    };
    open("records");
    open("newGame");
    game.start(99);
    inspect("a bad length");
    open("daily");
    game.type("R");
    inspect("an error in play");
    game.type("DRDU");
    inspect("a fall");
    game.type("RUDUUDDDDDDUD");
    open("copy");
    open("review");
    open("records");
    open("code");
    game.press(Qt::Key_Return);
    inspect("a bad code");
    game.press(Qt::Key_Escape);
    game.game->controller.startParty("20", {QString(20, u'가'), QString(20, u'나')});
    game.settle();
    inspect("a party");
    const QString lanes = lettersOf(game.match().game.bridge());
    game.type((lanes[0] == 'U' ? "DR" : "UR") + lanes);
    inspect("a party's result");
    open("party");
    game.press(Qt::Key_Escape);
    open("keys");
    game.type("U");
    inspect("a taken key");
    game.press(Qt::Key_Escape);
    open("help");
}
