#pragma once

#include "model/match/snapshot.h"
#include "model/rules/errors.h"

#include <QCoreApplication>
#include <QLocale>

#include <functional>

/// Words a message, and can do so again when the language changes.
using Wording = std::function<QString()>;

/// The one line to show for `error`, in the current language. It starts with "[ERROR] ".
QString errorText(Error error);

/// Puts "[ERROR] " before `message`.
QString errorLine(const QString &message);

/// The wording that more than one front end or page shows, in the current language.
class Texts
{
    Q_DECLARE_TR_FUNCTIONS(Texts)

public:
    /// The language's own, whatever the system's is.
    static QLocale locale();

    static QString title();
    static QString greeting();
    static QString lengthPrompt();
    static QString resultHeading();

    /// Asks for U or D, or after a fall for R or Q.
    static QString prompt(GameStatus status);
    static QString attemptTotal(int attempts);
    static QString falls(const Score &score);

    static QString luck(int count);
    static QString slips(int count);

    /// "90.0%", rounded down, and "100%" only without a slip.
    static QString percent(const MemoryRate &rate);

    /// With its name and its fraction. Empty if there were no recalls, as in a game of one attempt.
    static QString memoryRate(const MemoryRate &rate);

    /// Of a finished game: "Crossed on attempt 4". The shared form has a digit even for the first.
    static QString outcome(const Score &score);
    static QString sharedOutcome(const Score &score);
    static QString nextMedal(int length);
    static QString practice();
    static QString partyRelay();
    static QString winner(const QString &name);

    /// Empty for none.
    static QString wins(int count);

    /// Empty if that is too short for a streak.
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

    /// A name in a shared text. Readers take what is between the brackets as the name alone.
    static QString quoted(QString name);

    /// Whose a shared text is: the quoted name and the tag in brackets. Either may be empty.
    static QString signature(const QString &name, const QString &tag);

    /// Qt reads a tool tip as markup if it looks like some, so this always makes it markup.
    static QString toolTip(const QString &name);

    /// From Monday on.
    static QStringList weekdays();

    /// `words` with the number in place of %1. Empty for none, which is not worth saying.
    static QString count(const QString &words, int number);

    /// Joins short facts into one line, leaving out the empty ones.
    static QString facts(QStringList parts);
};
