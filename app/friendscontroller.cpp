#include "app/friendscontroller.h"

#include "model/text/rankingtexts.h"

#include <utility>

namespace {

struct Paste
{
    std::optional<PasteReport> report; ///< Unset if the text has no result.
    QList<BridgeCode> codes;
};

/// Runs on the store's thread, so a long chat holds up no frame.
Answer<Paste> keepResults(Archive &archive, const QString &text, const QString &ownName)
{
    Chat chat = Chat::read(text);
    Paste paste{PasteReport{.leftOut = chat.leftOut}, {}};
    for (const FriendResult &result : std::as_const(chat.results))
        paste.codes.append(result.code);
    paste.report->own = static_cast<int>(chat.results.removeIf(
        [&](const FriendResult &result) { return !ownName.isEmpty() && result.name == ownName; }));
    const Answer<int> added = chat.results.isEmpty() ? 0 : archive.addFriends(chat.results);
    if (const Refusal refusal = refusalOf(added))
        return *refusal;
    paste.report->added = std::get<int>(added);
    paste.report->known = static_cast<int>(chat.results.size()) - paste.report->added;
    return paste;
}

Answer<Paste> readPaste(Archive &archive, const QString &text, const QString &ownName,
                        bool mayOpenACode)
{
    try {
        Answer<Paste> answer = keepResults(archive, text, ownName);
        const auto *paste = std::get_if<Paste>(&answer);
        if (!paste || !paste->codes.isEmpty() || !paste->report->leftOut.isEmpty())
            return answer;
        if (!mayOpenACode)
            return Error::NoResults;
        return Paste{std::nullopt, {BridgeCode::parse(text)}};
    } catch (const InvalidInput &invalid) {
        constexpr int longestTypedCode = 20;
        const bool isChatter = invalid.error() == Error::BadCode && text.size() > longestTypedCode;
        return isChatter ? Error::NoResults : invalid.error();
    }
}

Answer<League> readLeague(Archive &archive, QDate monday, const QString &ownName)
{
    const QList<BridgeCode> codes = League::codesOfWeek(monday);
    const auto friends = archive.readFriends(codes);
    const auto mine = refusalOf(friends) ? friends : archive.readOwnResults(codes);
    if (const Refusal refusal = refusalOf(mine))
        return *refusal;
    return League::of(monday, ownName, std::get<0>(mine), std::get<0>(friends));
}

} // namespace

FriendsController::FriendsController(StoreThread &store, MatchMaker maker)
    : m_store(store)
    , m_maker(std::move(maker))
{
    connect(&store, &StoreThread::changed, this, &FriendsController::refresh);
}

void FriendsController::paste(const QString &text)
{
    if (!m_isMidGame || m_isGameCovered)
        return enter(text);
    m_store.request(
        this,
        [=, name = m_ownName](Archive &archive) { return readPaste(archive, text, name, false); },
        [this](const Paste &paste) {
            fetchBridgeResults([this, paste] { emit chatRead(*paste.report); });
        });
}

void FriendsController::enter(const QString &text)
{
    m_store.ask(
        this,
        [=, name = m_ownName](Archive &archive) { return readPaste(archive, text, name, true); },
        [this](const Paste &paste) {
            if (!paste.report)
                return emit codePasted(paste.codes.first());
            if (!paste.codes.isEmpty())
                goTo(paste.codes);
            // Requests are answered in order, so this one's answer follows the new page.
            fetchBridgeResults([this, paste] { emit chatRead(*paste.report); });
        });
}

void FriendsController::goTo(const QList<BridgeCode> &codes)
{
    if (codes.count(codes.first()) == codes.size())
        return emit resultsPasted(codes.first());
    std::optional<QDate> latest;
    for (const BridgeCode code : codes)
        latest = std::max(latest, code.dayAsOf(today()));
    openWeek(latest.value_or(today()));
}

void FriendsController::setOwnName(const QString &name)
{
    m_ownName = name;
    refresh();
}

void FriendsController::followMatch(const Match &match)
{
    m_isMidGame = !match.game.isOver();
    m_day = match.dayAsOf(today());
    const std::optional<BridgeCode> code =
        match.party || match.isReplay ? std::nullopt : match.code;
    if (std::exchange(m_code, code) == code)
        return;
    emit bridgeResultsChanged({});
    fetchBridgeResults();
}

void FriendsController::forgetMatch()
{
    m_code.reset();
    m_day.reset();
    m_isMidGame = false;
    emit bridgeResultsChanged({});
}

void FriendsController::fetchBridgeResults(const std::function<void()> &then)
{
    if (!m_code && !then)
        return;
    const auto question = [code = m_code](Archive &archive) {
        return code ? archive.readFriends({*code}) : QList<FriendResult>();
    };
    m_store.fetch(this, question, [this, then, code = m_code](QList<FriendResult> results) {
        results.removeIf([this](const FriendResult &result) {
            return !m_ownName.isEmpty() && result.name == m_ownName;
        });
        if (code == m_code)
            emit bridgeResultsChanged(results);
        if (then)
            then();
    });
}

auto FriendsController::weekQuestion(QDate monday) const
{
    return
        [monday, name = m_ownName](Archive &archive) { return readLeague(archive, monday, name); };
}

void FriendsController::open()
{
    openWeek(m_day.value_or(today()));
}

void FriendsController::openWeek(QDate anyDay)
{
    const QDate day = std::max(BridgeCode::firstDay().addDays(6), std::min(anyDay, today()));
    m_store.ask(this, weekQuestion(mondayOf(day)), [this](const League &league) {
        showWeek(league);
        emit weekOpened();
    });
}

void FriendsController::showWeek(const League &league)
{
    m_league = league;
    emit weekRead(league, today());
}

void FriendsController::refresh()
{
    fetchBridgeResults();
    if (!m_league)
        return;
    m_store.fetch(this, weekQuestion(m_league->monday), [this](const League &league) {
        if (m_league && league.monday == m_league->monday)
            showWeek(league);
    });
}

void FriendsController::removeFriend(const QString &name)
{
    const auto remove = [name](Archive &archive) {
        const Refusal refusal = archive.removeFriend(name);
        return refusal ? Answer<bool>(*refusal) : true;
    };
    m_store.ask(this, remove, [this](bool) { refresh(); });
}

void FriendsController::copyRanking()
{
    if (m_league)
        emit copied(Shared::Ranking, RankingTexts::shared(*m_league, today()));
}
