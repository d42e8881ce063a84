#pragma once

#include "model/friends/person.h"

#include <functional>

// What follows from the player's row in a table. These ask whoIsWho(), so all agree with the table.

Person playerIn(const Results &table);

/// The pasted texts that are in a row other than the player's.
QList<FriendResult> textsOfFriendsIn(const Results &table);

/// The results under a tag on the bridges on which the player has one under another.
using FetchBesideOwn = std::function<QList<FriendResult>(const QString &tag)>;

/// The result on a bridge that is in the player's row or under their name, though it is from
/// another computer. Someone who has shared a bridge with the player is a namesake, and is left
/// out.
std::optional<FriendResult> mineElsewhere(const Results &table, BridgeCode code,
                                          const FetchBesideOwn &besideOwn);
