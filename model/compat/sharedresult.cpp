#include "model/compat/sharedresult.h"

#include "model/rules/errors.h"
#include "model/text/chat.h"

BRIDGE_BEGIN_KEPT

SharedResult SharedResult::parse(const QString &text)
{
    if (text.size() > longestText)
        throw InvalidInput(Error::LongMessage);
    const BridgeCode code = BridgeCode::parse(text);
    const auto read = Chat::readOne(text, code);
    const auto *result = std::get_if<FriendResult>(&read);
    return {code, result ? std::optional(result->score) : std::nullopt};
}

BRIDGE_END_KEPT
