#include "model/match/tag.h"

#include "model/match/bridgecode.h"

#include <algorithm>

namespace {

constexpr int tagLength = 4;

} // namespace

QString Tag::draw(quint32 random)
{
    QString tag;
    for (const quint32 choices : {10U, 32U, 32U, 32U}) {
        tag += BridgeCode::alphabet[random % choices];
        random /= choices;
    }
    return tag;
}

bool Tag::isValid(const QString &text)
{
    return text.size() == tagLength && text.front().isDigit()
           && std::ranges::all_of(
               text, [](QChar character) { return BridgeCode::alphabet.contains(character); });
}
