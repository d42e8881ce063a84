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
    return Texts::facts({tr("Records imported"), Texts::count(tr("%1 added"), added),
                         Texts::count(tr("%1 updated"), updated),
                         Texts::count(tr("%1 already there"), present), notes()});
}

QString MergeReport::exportText() const
{
    return Texts::facts({tr("Records exported"), Texts::count(tr("%1 written"), added), notes()});
}

QString MergeReport::notes() const
{
    return Texts::facts(
        {Texts::count(tr("%1 skipped"), skipped),
         friendsResults > 0 ? tr("%Ln results of friends", nullptr, friendsResults) : QString(),
         noLongerCounted > 0 ? tr("%Ln games are now practice", nullptr, noLongerCounted)
                             : QString(),
         sourceDamaged ? tr("a damaged part was not read") : QString()});
}
