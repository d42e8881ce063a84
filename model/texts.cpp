#include "model/texts.h"

#include <QDate>

using namespace Qt::StringLiterals;

QString Texts::title()
{
    return tr("Bridge Crossing");
}

QString Texts::greeting()
{
    return tr("Welcome to Bridge Crossing.");
}

QString Texts::lengthPrompt()
{
    return tr("Enter the length of the bridge.");
}

QString Texts::resultHeading()
{
    return tr("Final result");
}

QString Texts::prompt(const Game &game)
{
    if (game.status() == Game::Status::Fallen)
        return tr("Would you like to try again? (retry: R, quit: Q)");
    return tr("Choose the tile to step on. (up: U, down: D)");
}

QString Texts::attemptTotal(const Game &game)
{
    return tr("Total attempts: %1").arg(game.attemptCount());
}

QString Texts::luckAndSlips(const Game &game)
{
    return facts({tr("Luck %1").arg(game.falls(Fall::Luck)),
                  tr("Slips %1").arg(game.falls(Fall::Slip)),
                  game.hasPerfectMemory() ? tr("Perfect memory") : QString()});
}

QString Texts::attemptNumber(int number)
{
    return tr("Attempt %1").arg(number);
}

QString Texts::progress(const Trail &trail)
{
    return tr("%1 of %2 crossed").arg(trail.crossed()).arg(trail.length);
}

QString Texts::length(int columns)
{
    return tr("%1 columns").arg(columns);
}

QString Texts::daily(QDate day)
{
    return tr("Bridge of the day %1").arg(day.toString(Qt::ISODate));
}

QString Texts::facts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}
