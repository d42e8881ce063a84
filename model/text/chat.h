#pragma once

#include "model/friends/friendresult.h"
#include "model/rules/errors.h"

#include <QMap>

namespace Errors {
inline constexpr Error LongChat{QT_TRANSLATE_NOOP(
    "Errors", "The text is longer than 2,000,000 characters. Copy less of the chat.")};
inline constexpr Error NoResults{
    QT_TRANSLATE_NOOP("Errors", "The pasted text holds no result of this game.")};
inline constexpr Error NoResultOrCode{
    QT_TRANSLATE_NOOP("Errors", "The text holds no result of this game, and no bridge code.")};
inline constexpr Error NoText{QT_TRANSLATE_NOOP(
    "Errors", "There is no text to paste. Copy the chat as text, not as a picture.")};
} // namespace Errors

/// The shared results in a pasted text. A result is the stretch from the game's title to its
/// labelled code, and is read by its words, so no chat program's own format has to be known.
struct Chat
{
    static constexpr int longestText = 2'000'000;

    /// Why a result is not kept.
    enum class Flaw { Unreadable, Impossible, Practice, Party, OtherDay };

    /// Takes time in step with the text. Throws InvalidInput if that is longer than longestText.
    static Chat read(const QString &text);

    /// Each bridge of the results, once.
    QList<BridgeCode> codes() const;

    bool isEmpty() const { return results.isEmpty() && leftOut.isEmpty(); }

    QList<FriendResult> results;
    QMap<Flaw, int> leftOut;
};
