#pragma once

#include "model/friends/results.h"
#include "model/text/chat.h"

#include <QCoreApplication>

/// What became of the results in a pasted chat.
struct PasteReport
{
    Q_DECLARE_TR_FUNCTIONS(PasteReport)

public:
    /// `before` is what was known of the chat's bridges until now.
    static PasteReport of(const Chat &chat, const Results &before);

    /// One line, without the counts of none.
    QString text() const;

    QList<BridgeCode> codes = {};
    int added = 0;
    int known = 0;
    int own = 0; ///< About the player's own games.
    /// One for each sender with different results on a bridge.
    QList<FriendResult> clashes = {};
    QMap<Chat::Flaw, int> leftOut = {};
    bool isMyTagInUseElsewhere = false;

    /// The player's result from another computer, if the chat is about that bridge alone.
    std::optional<FriendResult> mineElsewhere = {};

private:
    static QString wordsFor(Chat::Flaw flaw);
    QString clashText() const;
};
