#include "model/store/mergereport.h"

#include "model/text/texts.h"

QString captionOf(Work work)
{
    return work == Work::Import   ? MergeReport::tr("Importing records…")
           : work == Work::Export ? MergeReport::tr("Exporting records…")
                                  : MergeReport::tr("Rescuing records…");
}

QString MergeReport::importText() const
{
    return withNotes(tr("Records imported: %1 added, %2 updated, %3 already there, %4 skipped")
                         .arg(Texts::locale().toString(added))
                         .arg(Texts::locale().toString(updated))
                         .arg(Texts::locale().toString(present))
                         .arg(Texts::locale().toString(skipped)));
}

QString MergeReport::exportText() const
{
    return withNotes(tr("Records exported: %1 written, %2 skipped")
                         .arg(Texts::locale().toString(added))
                         .arg(Texts::locale().toString(skipped)));
}

QString MergeReport::withNotes(const QString &line) const
{
    return Texts::facts(
        {line,
         friendsResults > 0 ? tr("%Ln results of friends", nullptr, friendsResults) : QString(),
         noLongerCounted > 0 ? tr("%Ln games are now practice", nullptr, noLongerCounted)
                             : QString(),
         sourceDamaged ? tr("a damaged part was not read") : QString()});
}
