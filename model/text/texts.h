#pragma once

#include "model/match/snapshot.h"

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
    static QString luckAndSlips(const Snapshot &game);

    /// The same without the words of a medal.
    static QString falls(const Score &score);

    /// Of a finished game: "Won on attempt 4".
    static QString outcome(const Score &score);
    static QString practice();
    static QString partyRelay();
    static QString winner(const QString &name);
    static QString streak(int days);

    static QString attemptNumber(int number);
    static QString progress(const Trail &trail);
    static QString length(int columns);

    /// A date as people say it, with the year only if that is not today's.
    static QString date(QDate day, QDate today);
    static QString dayTitle(QDate day, QDate today);

    /// In local time: "Today 19:02", or only the date if that is days away.
    static QString moment(const QDateTime &when, const QDateTime &now);

    /// A player's name, kept from reordering the words around it if it runs from right to left.
    static QString player(const QString &name);

    /// Joins short facts into one line, leaving out the empty ones.
    static QString facts(QStringList parts);

    // Kept only for programs written against earlier releases.
    static QString luckAndSlips(const Game &game);
    static QString daily(QDate day);
};
