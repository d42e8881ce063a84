#pragma once

#include "model/friends/friendresult.h"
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
    int own = 0;     ///< About the player's own games, which outrank them.
    int removed = 0; ///< Of friends who were removed.
    QList<FriendResult> clashes =
        {}; ///< One for each sender with two different results on a bridge.
    QMap<Chat::Flaw, int> leftOut = {};

private:
    QString clashText() const;
};
