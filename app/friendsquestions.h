#pragma once

#include "model/friends/league.h"
#include "model/store/answer.h"
#include "model/text/pastereport.h"

class Archive;

/// What FriendsController asks of the saved games. These run on the store's thread, so that neither
/// a long chat nor a large league holds up a frame.
struct FriendsQuestions
{
    struct Paste
    {
        std::optional<PasteReport> report; ///< Unset if the text has no result, but a code.
        QList<BridgeCode> codes;           ///< Each bridge once.
    };

    /// Results on one bridge, and who wears a crown there.
    using Contest = std::pair<Results, QList<Person>>;

    /// Stores the results in `text`.
    Answer<Paste> paste(Archive &archive, const QString &text, bool mayBeACode) const;
    Answer<League> week(Archive &archive, QDate monday) const;
    Answer<League> weekWithoutCrowns(Archive &archive, QDate monday) const;
    Answer<Contest> contest(Archive &archive, BridgeCode code) const;

    Identity me;
    QDate today;

private:
    Answer<Paste> keep(Archive &archive, const Chat &chat) const;
    Answer<QList<Person>> championsBefore(Archive &archive, QDate monday) const;
};
