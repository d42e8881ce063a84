#pragma once

#include "model/score.h"
#include "model/trail.h"

#include <QCoreApplication>

class Game;

/// The wording that more than one front end or page shows, in the current language.
class Texts
{
    Q_DECLARE_TR_FUNCTIONS(Texts)

public:
    static QString title();
    static QString greeting();
    static QString lengthPrompt();
    static QString resultHeading();

    /// Asks for U or D, or after a fall for R or Q.
    static QString prompt(const Game &game);
    static QString prompt(GameStatus status);
    static QString attemptTotal(const Game &game);
    static QString attemptTotal(int attempts);
    static QString luckAndSlips(const Game &game);
    static QString luckAndSlips(const Score &score);

    static QString attemptNumber(int number);
    static QString progress(const Trail &trail);
    static QString length(int columns);
    static QString daily(QDate day);

    /// Joins short facts into one line, leaving out the empty ones.
    static QString facts(QStringList parts);
};
