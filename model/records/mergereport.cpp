#include "model/records/mergereport.h"

#include "model/text/texts.h"

QString MergeReport::importText() const
{
    return withDamageNote(tr("Records imported: %1 added, %2 updated, %3 already there, %4 skipped")
                              .arg(added)
                              .arg(updated)
                              .arg(present)
                              .arg(skipped));
}

QString MergeReport::exportText() const
{
    return withDamageNote(tr("Records exported: %1 written, %2 skipped").arg(added).arg(skipped));
}

QString MergeReport::withDamageNote(const QString &line) const
{
    return Texts::facts({line, sourceDamaged ? tr("a damaged part was not read") : QString()});
}
