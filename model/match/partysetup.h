#pragma once

#include "model/match/lineup.h"

/// The names in each of one party's rounds.
using PartyNames = QList<QStringList>;

/// What the party's dialog starts out with.
struct PartySetup
{
    /// `rounds` are the latest games of parties, the oldest first.
    static PartySetup after(const QList<Match> &rounds, QDate today);

    Lineup lineup = {};
    int partyLength = 0;     ///< Of the last round.
    bool isMidRound = false; ///< That round is begun, and not over.

    /// Only the rounds that had a move today. The party in `lineup` is the last.
    QList<PartyNames> partiesToday = {};

    int soloLength = 0;
    bool areRecordsUnread = false; ///< So the last party, and today's, may be others.
};
