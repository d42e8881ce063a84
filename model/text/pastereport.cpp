#include "model/text/pastereport.h"

#include "model/friends/ownership.h"
#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

using namespace Qt::StringLiterals;

namespace {

/// The results so far, by bridge and sender.
class Seen
{
public:
    explicit Seen(const QList<FriendResult> &all)
        : m_senders(all)
    {
    }

    void add(const FriendResult &result)
    {
        m_bySlot.insert(slotOf(result), result);
        m_copies.add(result);
    }

    bool hasSlotOf(const FriendResult &result) const { return m_bySlot.contains(slotOf(result)); }

    bool has(const FriendResult &result) const
    {
        const auto [first, end] = m_bySlot.equal_range(slotOf(result));
        return m_copies.hasCopyOf(result)
               || std::any_of(first, end, std::bind_front(&FriendResult::hasFiguresOf, result));
    }

    QString senderOf(const FriendResult &result) const { return m_senders.idOf(result); }

private:
    QString slotOf(const FriendResult &result) const
    {
        return result.code.toString() + (result.isAfterItsWeek ? u'!' : u' ') + senderOf(result);
    }

    Senders m_senders;
    QMultiHash<QString, FriendResult> m_bySlot;
    CopyIndex m_copies;
};

} // namespace

PasteReport PasteReport::of(const Chat &chat, const Results &before)
{
    const Results after{before.pasted + chat.results, before.own, before.me};
    const Ownership ownership(after);
    const QList<FriendResult> games = ownership.signedGames();
    Seen seen(after.pasted + games);
    Seen own = seen;
    for (const FriendResult &game : games)
        own.add(game);
    for (const FriendResult &result : before.pasted)
        seen.add(result);

    QMap<QString, FriendResult> clashes;
    PasteReport report{.codes = chat.codes(),
                       .leftOut = chat.leftOut,
                       .isMyTagInUseElsewhere = after.isMyTagInUseElsewhere()};
    for (const FriendResult &result : chat.results) {
        const bool isSeen = seen.has(result);
        if (ownership.isCopyOfMyGame(result))
            ++report.own;
        else if (isSeen)
            ++report.known;
        else if (seen.hasSlotOf(result) && !own.hasSlotOf(result))
            clashes.insert(seen.senderOf(result), result);
        else
            ++report.added;
        if (!isSeen)
            seen.add(result);
    }
    report.clashes = clashes.values();
    return report;
}

QString PasteReport::wordsFor(Chat::Flaw flaw)
{
    switch (flaw) {
    case Chat::Flaw::Unreadable:
        return tr("unreadable %1");
    case Chat::Flaw::Impossible:
        return tr("impossible %1");
    case Chat::Flaw::Practice:
        return tr("practice %1");
    case Chat::Flaw::Party:
        return tr("party %1");
    case Chat::Flaw::OtherDay:
        return tr("code of another day %1");
    }
    Q_UNREACHABLE();
}

QString PasteReport::text() const
{
    QStringList reasons;
    for (const Chat::Flaw flaw : leftOut.keys())
        reasons.append(Texts::count(wordsFor(flaw), leftOut[flaw]));
    return Texts::facts(
        {Texts::count(tr("New results: %1"), added), Texts::count(tr("Already known: %1"), known),
         Texts::count(tr("Your own: %1"), own),
         reasons.isEmpty() ? QString() : tr("Left out: %1").arg(reasons.join(u", "_s)), clashText(),
         mineElsewhere
             ? tr("Your result from another computer: %1").arg(RankingTexts::figure(*mineElsewhere))
             : QString(),
         isMyTagInUseElsewhere ? tr("Another computer had your tag, so this one has a new one. "
                                    "Check your name, and share your result again.")
                               : QString()});
}

QString PasteReport::clashText() const
{
    if (clashes.isEmpty())
        return {};
    QStringList names;
    for (const FriendResult &result : clashes)
        names.append(RankingTexts::name({result.name, result.tag}));
    return tr("Several results on one bridge, so only the lowest counts: %1")
        .arg(RankingTexts::someOf(names));
}
