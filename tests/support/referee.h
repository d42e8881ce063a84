#pragma once

#include <QRandomGenerator>
#include <QString>

/// The rules written a second time, on plain strings and sharing no code with the model, for
/// property tests to compare against.
struct Referee
{
    static Referee random(QRandomGenerator &random);

    /// False, with nothing changed, if the letter is not legal now.
    bool play(QChar letter);

    /// Mostly the right move, so that games get far; otherwise any of the four letters.
    QChar suggest(QRandomGenerator &random) const;

    bool fallen() const { return !bridge.startsWith(path); }
    bool won() const { return path == bridge; }
    bool over() const { return won() || gaveUp; }

    /// The marks of one row, 'U' or 'D', with a space for each blank of the whole bridge.
    QString row(QChar lane) const;
    QString map() const;

    QString bridge;
    QString path = {};
    int attempts = 1;
    int luck = 0;
    int slips = 0;
    qsizetype farthest = 0;
    bool gaveUp = false;
};
