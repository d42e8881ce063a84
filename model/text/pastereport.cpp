#include "model/text/pastereport.h"

#include "model/friends/senders.h"
#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace {

/// A sender has room for one result on each bridge.
QString slotOf(const FriendResult &result)
{
    return result.code.toString() + senderOf(result);
}

/// As they are shared: with a tag, and with the player's name or with none.
QList<FriendResult> textsOfOwnGames(const Results &results)
{
    QList<FriendResult> texts;
    for (FriendResult game : results.own) {
        game.tag = game.tag.isEmpty() ? results.me.tag : game.tag;
        texts.append(game);
        game.name = results.me.name;
        texts.append(game);
    }
    return texts;
}

QSet<QString> slotsOf(const QList<FriendResult> &results)
{
    QSet<QString> taken;
    for (const FriendResult &result : results)
        taken.insert(slotOf(result));
    return taken;
}

} // namespace

PasteReport PasteReport::of(const Chat &chat, const Results &before)
{
    const QList<FriendResult> games = textsOfOwnGames(before);
    const QSet<QString> ownSlots = slotsOf(games);
    const CopyIndex ownGames(games);
    const CopyIndex removed(before.removed);
    CopyIndex seen(before.pasted);
    QSet<QString> taken = slotsOf(before.pasted);
    QMap<QString, FriendResult> clashes;
    PasteReport report{.codes = chat.codes(), .leftOut = chat.leftOut};
    for (const FriendResult &result : chat.results) {
        if (ownSlots.contains(slotOf(result)) || ownGames.hasCopyOf(result)) {
            ++report.own;
        } else if (removed.hasCopyOf(result)) {
            ++report.removed;
        } else if (seen.hasCopyOf(result)) {
            ++report.known;
        } else {
            if (taken.contains(slotOf(result)))
                clashes.insert(senderOf(result), result);
            else
                ++report.added;
            seen.add(result);
            taken.insert(slotOf(result));
        }
    }
    report.clashes = clashes.values();
    return report;
}

QString PasteReport::text() const
{
    const auto count = [](const QString &words, int number) {
        return number > 0 ? words.arg(Texts::locale().toString(number)) : QString();
    };
    // In the order of Chat::Flaw.
    const QStringList flaws = {tr("unreadable %1"), tr("impossible %1"), tr("practice %1"),
                               tr("party %1"), tr("code of another day %1")};
    QStringList reasons = {count(tr("of removed friends %1"), removed)};
    for (const Chat::Flaw flaw : leftOut.keys())
        reasons.append(count(flaws.at(static_cast<int>(flaw)), leftOut[flaw]));
    reasons.removeAll(QString());
    return Texts::facts(
        {count(tr("New results: %1"), added), count(tr("Already known: %1"), known),
         count(tr("Your own: %1"), own),
         reasons.isEmpty() ? QString() : tr("Left out: %1").arg(reasons.join(u", "_s)),
         clashText()});
}

QString PasteReport::clashText() const
{
    if (clashes.isEmpty())
        return {};
    QStringList names;
    for (const FriendResult &result : clashes)
        names.append(RankingTexts::name({result.name, result.tag}));
    return tr("Two results on one bridge, so the lower counts: %1")
        .arg(RankingTexts::someOf(names));
}
