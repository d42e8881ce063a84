#pragma once

#include "tests/support/testwindow.h"
#include "views/friends/playerdialog.h"

#include <QTabBar>

inline QList<QWidget *> visibleTexts(const TestWindow &game)
{
    QList<QWidget *> widgets = game.window().findChildren<QWidget *>();
    widgets.removeIf([](const QWidget *widget) {
        return !widget->isVisible() || widget->parent()->objectName() == "notification"
               || !(widget->inherits("QLabel") || widget->inherits("QPushButton"));
    });
    return widgets;
}

/// Two days of results, under the widest names there can be.
inline QString chatOfThirty()
{
    QStringList names = {QString("🐯").repeated(20), "مريم بنت عبد الله", "<b>W</b>"};
    while (names.size() < 30)
        names << QString(18, u'가') + QString::number(names.size());
    QString chat;
    for (int slips = 0; const QString &name : std::as_const(names)) {
        for (const int day : {24, 25})
            chat += sharedWin(name, BridgeCode::daily({2026, 12, day}), slips++ % 11);
    }
    return chat;
}

inline QString classOfThirty()
{
    QString roster = "번호\t성명\t성별\n";
    for (int number = 1; number <= 30; ++number)
        roster += QString("%1\t학생%1\t%2\n").arg(number).arg(number % 2 == 0 ? "남" : "여");
    return roster;
}

template <typename Inspect>
void visitThePartysDialog(const TestWindow &game, Inspect inspect)
{
    game.trigger("party");
    inspect("the party's dialog");
    game.pasteChat(classOfThirty());
    inspect("the picker");
    game.press(Qt::Key_Up);
    game.press(Qt::Key_Space);
    inspect("the picker, overfilled");
    game.press(Qt::Key_Return);
    game.pasteChat(QString(Roster::longestText + 1, 'a'));
    inspect("a seat's error");
    game.type("x");
    inspect("a ninth player");
    game.click("removeButton");
    game.pasteChat("학생2");
    inspect("a repeated name");
    game.click("emptyAllButton");
    game.pasteChat("가, 가");
    inspect("a list with a repeated name");
    game.pasteChat("조장: 가");
    inspect("the picker without a suggestion");
    game.press(Qt::Key_Escape);
    game.front().findChild<QWidget *>("lengthBox")->setFocus();
    game.type("x");
    inspect("a party's bad length");
    game.press(Qt::Key_Escape);
}

template <typename Inspect>
void visitAParty(const TestWindow &game, Inspect inspect)
{
    QStringList names = {QString("🐯").repeated(20)};
    for (int seat = 1; seat < Party::maxSize; ++seat)
        names << QString(seat, u'가') + QString(Party::maxNameLength - seat, u'나');
    game.startParty(20, names);
    game.settle();
    inspect("a party");
    for (const bool won : {true, false}) {
        const QString lanes = lettersOf(game.match().game.bridge());
        game.type(lanes[0] == 'U' ? "D" : "U");
        inspect("a party's fall");
        game.type(won ? 'R' + lanes : "QQ");
        inspect("a party's result");
        game.trigger("again");
    }
    game.type("U"); // So that the party's dialog has its warning.
}

template <typename Inspect>
void visitTheLeague(const TestWindow &game, Inspect inspect)
{
    game.pasteChat(chatOfThirty());
    inspect("thirty friends");
    game.press(Qt::Key_Up);
    game.press(Qt::Key_Delete);
    inspect("removing a friend");
    game.press(Qt::Key_Escape);
    emit game.game->friends.earlierNameFound(QString(Party::maxNameLength, u'가'));
    game.settle();
    inspect("an imported name");
    game.press(Qt::Key_Escape);
    for (const QString &name : {QString(Party::maxNameLength, u'가'), QString()}) {
        PlayerDialog question({name, "7K2Q"}, &game.window());
        question.open();
        game.settle();
        inspect("who is playing");
    }
    game.settle();
}

/// Goes through every page and dialog, and calls `inspect` with each one's name.
template <typename Inspect>
void visitEveryScreen(const TestWindow &game, Inspect inspect)
{
    const auto open = [&](const char *action) {
        game.trigger(action);
        inspect(action);
    };
    const auto openAndLeave = [&](const char *action, Qt::Key mistake) {
        open(action);
        game.press(mistake);
        inspect(QString(action) + " after a mistake");
        game.press(Qt::Key_Escape);
    };
    open("records");
    open("friends");
    open("newGame");
    game.start(99);
    inspect("a bad length");
    visitTheLeague(game, inspect);
    game.trigger("daily");
    game.type("R");
    inspect("an error in play");
    game.type("DRUU");
    inspect("a fall");
    game.type("RUDUUDDDDDDUD");
    open("copy");
    open("review");
    open("calendar");
    game.find<QTabBar>()->setCurrentIndex(1);
    game.settle();
    inspect("the history");
    open("records");
    openAndLeave("erase", Qt::Key_X);
    game.pasteChat(sharedWin(QString(20, u'가'), BridgeCode::daily({2026, 12, 18}), 0)
                   + sharedWin("나", BridgeCode::daily({2026, 12, 19}), 1));
    inspect("an ended week");
    open("newGame");
    for (int play = 0; play < 2; ++play) {
        game.openCode(BridgeCode::daily({2025, 12, 24}).toString());
        game.type(lettersOf(game.match().game.bridge()));
        inspect("a past day, and practice on it");
    }
    openAndLeave("code", Qt::Key_Return);
    game.trigger("newGame");
    game.start(20);
    game.type("U");
    game.trigger("newGame");
    inspect("a game to go on with");
    visitAParty(game, inspect);
    visitThePartysDialog(game, inspect);
    game.openHistory();
    inspect("a history of every kind");
    game.press(Qt::Key_Escape);
    openAndLeave("keys", Qt::Key_U);
    openAndLeave("name", Qt::Key_X);
    open("help");
}
