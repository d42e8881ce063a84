#include "model/store/mergereport.h"

#include <QStringList>

namespace {

/// A count of none is not worth saying.
QString ifAny(int count, const QString &sentence)
{
    return count > 0 ? sentence : QString();
}

} // namespace

QString captionOf(Work work)
{
    return work == Work::Import   ? MergeReport::tr("Importing records…")
           : work == Work::Export ? MergeReport::tr("Exporting records…")
                                  : MergeReport::tr("Rescuing records…");
}

QString MergeReport::importText() const
{
    const QString addition = added > 0 ? tr("Imported %Ln games.", nullptr, added)
                                       : tr("There was no new game to import.");
    return withNotes(
        {addition, ifAny(updated, tr("%Ln games were brought up to date.", nullptr, updated)),
         ifAny(present, tr("%Ln games were here already.", nullptr, present)),
         ifAny(friendsResults, tr("Added %Ln results of friends.", nullptr, friendsResults))});
}

QString MergeReport::exportText() const
{
    return withNotes(
        {added > 0 ? tr("Exported %Ln games.", nullptr, added) : tr("Exported the records."),
         ifAny(friendsResults,
               tr("The file also holds %Ln results of friends.", nullptr, friendsResults))});
}

QString MergeReport::withNotes(QStringList sentences) const
{
    sentences << ifAny(skipped, tr("Skipped %Ln entries that could not be read.", nullptr, skipped))
              << (sourceDamaged ? tr("A damaged part was not read.") : QString())
              << ifAny(noLongerCounted,
                       tr("%Ln games are now practice.", nullptr, noLongerCounted));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}
