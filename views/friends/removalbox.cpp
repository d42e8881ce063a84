#include "views/friends/removalbox.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPushButton>

using namespace Qt::StringLiterals;

RemovalBox::RemovalBox(const Removal &removal, QWidget *parent)
    : QMessageBox(NoIcon, tr("Remove a friend"), {}, Cancel, parent)
{
    setTextFormat(Qt::PlainText);
    // All in one text, because only that one can be kept from being read as markup.
    setText(
        tr("%Ln results from %1 will be deleted.", nullptr, static_cast<int>(removal.texts.size()))
            .arg(Texts::quoted(RankingTexts::name(removal.person)))
        + u'\n' + details(removal));
    if (!removal.damagedCopies.isEmpty())
        setCheckBox(new QCheckBox(tr("Delete the damaged records too")));
    setDefaultButton(Cancel);
    connect(addButton(tr("Remove", "a friend"), DestructiveRole), &QPushButton::clicked, this,
            [this, chosen = removal]() mutable {
                if (checkBox() && !checkBox()->isChecked())
                    chosen.damagedCopies.clear();
                emit confirmed(chosen);
            });
}

QString RemovalBox::details(const Removal &removal)
{
    QStringList names;
    for (const QString &name : removal.otherNames)
        names.append(Texts::quoted(name));
    QStringList files;
    for (const QString &file : removal.damagedCopies)
        files.append(QFileInfo(file).fileName());

    QStringList lines;
    if (!names.isEmpty())
        lines << tr("They include what was posted from the same computer as %1.")
                     .arg(names.join(u", "_s));
    if (removal.namesakesKept > 0)
        lines << tr("%Ln results under the same name stay, since they may be someone else's.",
                    nullptr, removal.namesakesKept);
    lines << tr("Pasting the chat again brings them back.");
    if (!files.isEmpty())
        lines << u'\n'
                     + tr("The name may also be in the damaged records that were set aside: %1")
                           .arg(files.join(u", "_s));
    return lines.join(u'\n');
}

#include "moc_removalbox.cpp"
