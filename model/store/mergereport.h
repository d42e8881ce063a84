#pragma once

#include <QCoreApplication>

/// What can take long enough to need a progress bar.
enum class Work { Import, Export, Rescue };

/// What to call it while it runs.
QString captionOf(Work work);

/// What became of the games of a merged file.
struct MergeReport
{
    Q_DECLARE_TR_FUNCTIONS(MergeReport)

public:
    int added = 0;
    int updated = 0;
    int present = 0;            ///< Already there.
    int skipped = 0;            ///< Rows that are no legal game.
    bool sourceDamaged = false; ///< Its unreadable part may have held more games.
    int noLongerCounted = 0; ///< Games that counted here, and are now practice beside a merged one.
    int friendsResults = 0;  ///< New ones that the tables show in a friend's row.

    int games() const { return added + updated + present; }

    /// One line each.
    QString importText() const;
    QString exportText() const;

    bool operator==(const MergeReport &) const = default;

private:
    QString withNotes(QStringList sentences) const;
};
