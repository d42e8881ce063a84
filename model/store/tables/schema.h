#pragma once

#include "model/store/file/connection.h"

/// The tables of each format, and the way from one to the next. docs/formats.md states them.
namespace Schema {

inline constexpr int version = 6;
inline constexpr int applicationId = 0x42524447; // "BRDG"

/// Throws if a file with these marks is from a later release.
void refuseNewer(int fileApplicationId, int fileVersion);

/// The file's format, which is 0 if it is empty. Throws for a newer one, for another program's
/// file, and for one that lacks a table or an index. Call it in a transaction.
int checkedVersion(Connection &connection);

/// Throws if the file's columns are not those of its format, or it has a bad page anywhere.
void checkContents(Connection &connection);

/// Runs `questions` on `file`. A statement that SQLite rejects there is thrown as damage only if it
/// runs on a new file; otherwise the fault is the program's own.
void examine(Connection &file, const std::function<void(Connection &)> &questions);

/// Brings a file of format `from` up to date. Call it in a transaction.
void upgrade(Connection &connection, int from);

} // namespace Schema
