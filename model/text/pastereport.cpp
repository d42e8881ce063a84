#include "model/text/pastereport.h"

#include "model/text/texts.h"

using namespace Qt::StringLiterals;

QString PasteReport::text() const
{
    // In the order of Chat::Flaw.
    const QStringList flaws = {tr("unreadable %1"), tr("impossible %1"), tr("practice %1"),
                               tr("party %1")};
    QStringList reasons = own > 0 ? QStringList(tr("your own %1").arg(own)) : QStringList();
    for (const Chat::Flaw flaw : leftOut.keys())
        reasons.append(flaws.at(static_cast<int>(flaw)).arg(leftOut[flaw]));
    return Texts::facts(
        {tr("New results: %1").arg(added), tr("already known: %1").arg(known),
         reasons.isEmpty() ? QString() : tr("left out: %1").arg(reasons.join(u", "_s))});
}
