#pragma once

#include <QString>

/// Four characters that tell one computer's results from another's. The first is a digit, which
/// keeps chats from taking a tag in brackets for the name of an emoticon.
namespace Tag {

QString draw(quint32 random);
bool isValid(const QString &text);

} // namespace Tag
