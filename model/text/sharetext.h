#pragma once

#include <QDate>

struct Match;

/// What a shared result says of its player.
struct Signature
{
    QString name = {};
    int streak = 0;   ///< As of the game's own day.
    QString tag = {}; ///< For a game that has none of its own.
};

/// A finished match as a few lines for a chat room. It says how each attempt ended but never where,
/// because for a player who always guesses one lane the places would be the answer.
QString shareText(const Match &match, QDate today, const Signature &signature);
