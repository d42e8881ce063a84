#include "model/records/mergereport.h"

#include "model/text/texts.h"

QString MergeReport::importText() const
{
    return withNotes(tr("Records imported: %1 added, %2 updated, %3 already there, %4 skipped")
                         .arg(added)
                         .arg(updated)
                         .arg(present)
                         .arg(skipped));
}

QString MergeReport::exportText() const
{
    return withNotes(tr("Records exported: %1 written, %2 skipped").arg(added).arg(skipped));
}

QString MergeReport::withNotes(const QString &line) const
{
    return Texts::facts(
        {line, friendsResults > 0 ? tr("friends' results: %1").arg(friendsResults) : QString(),
         noLongerCounted > 0 ? tr("now practice: %1").arg(noLongerCounted) : QString(),
         sourceDamaged ? tr("a damaged part was not read") : QString()});
}
