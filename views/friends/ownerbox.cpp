#include "views/friends/ownerbox.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

#include <QPushButton>

OwnerBox::OwnerBox(const FriendResult &result, QWidget *parent)
    : QMessageBox(NoIcon, tr("Whose result is this?"), {}, Cancel, parent)
{
    setTextFormat(Qt::PlainText);
    setText(
        tr("This bridge has a result under your name, from another computer:") + u'\n'
        + Texts::facts({Texts::signature(result.name, result.tag), RankingTexts::figure(result)}));
    setInformativeText(tr("If it is yours, this game is practice."));
    setDefaultButton(Cancel);
    connect(addButton(tr("It is mine"), AcceptRole), &QPushButton::clicked, this,
            [this] { emit answered(true); });
    connect(addButton(tr("It is a namesake's"), AcceptRole), &QPushButton::clicked, this,
            [this] { emit answered(false); });
}

#include "moc_ownerbox.cpp"
