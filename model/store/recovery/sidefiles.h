#pragma once

#include <QStringList>

/// The files beside the saved games whose games are yet to be carried over to them. That is known
/// from names alone, so a kill at any point leaves the work for the next start to find.
namespace SideFiles {

/// Gives the damaged `store` an unused name, and returns whether that worked.
bool setAside(const QString &store);

/// An unused name for games that could not be saved before the program was ended.
QString nameForUnsaved(const QString &store);
bool holdsUnsaved(const QString &file);

QStringList awaitingRescue(const QString &store);

/// A damaged file is kept; one of unsaved games is deleted.
void markRescued(const QString &file);

/// The damaged files that are only kept, since their rescue is done.
QStringList rescued(const QString &store);

/// With its log. Returns whether it is gone.
bool removeRescued(const QString &file);

/// Deletes every file beside `store` that may hold games.
void removeAll(const QString &store);

} // namespace SideFiles
