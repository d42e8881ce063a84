#include "model/texts.h"

#include "model/game.h"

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
    return prompt(game.status());
}

QString Texts::prompt(GameStatus status)
{
    if (status == GameStatus::Fallen)
        return tr("Would you like to try again? (retry: R, quit: Q)");
    return tr("Choose the tile to step on. (up: U, down: D)");
}

QString Texts::attemptTotal(const Game &game)
{
    return attemptTotal(game.attemptCount());
}

QString Texts::attemptTotal(int attempts)
{
    return tr("Total attempts: %1").arg(attempts);
}

QString Texts::luckAndSlips(const Game &game)
{
    return luckAndSlips(game.score());
}

QString Texts::luckAndSlips(const Score &score)
{
    return facts({tr("Bad luck %1").arg(score.luck), tr("Slips %1").arg(score.slips),
                  score.isPerfect() ? tr("Perfect memory") : QString()});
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
