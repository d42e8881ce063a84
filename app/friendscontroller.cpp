#include "app/friendscontroller.h"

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
    connect(&store, &StoreThread::changed, this, &FriendsController::outdated);
    connect(this, &FriendsController::outdated, this, [this] { fetchBridgeResults(); });
}

void FriendsController::readChat(const QString &text, After after)
{
    const bool mayGo = after == After::GoThere;
    m_store.ask(
        [=, name = m_ownName](Archive &archive) { return readPaste(archive, text, name, mayGo); },
        [=, this](const Paste &paste) {
            if (!paste.report)
                return emit codePasted(paste.codes.first());
            if (mayGo && !paste.codes.isEmpty())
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
    emit outdated();
}

void FriendsController::followMatch(const Match &match)
{
    const std::optional<BridgeCode> code =
        match.party || match.isReplay ? std::nullopt : match.code;
    if (std::exchange(m_code, code) == code)
        return;
    m_onThisBridge.clear();
    emit bridgeResultsChanged();
    fetchBridgeResults();
}

void FriendsController::fetchBridgeResults(const std::function<void()> &then)
{
    if (!m_code && !then)
        return;
    const auto question = [code = m_code](Archive &archive) {
        return code ? archive.readFriends({*code}) : QList<FriendResult>();
    };
    m_store.fetch(question, [this, then, code = m_code](QList<FriendResult> results) {
        results.removeIf([this](const FriendResult &result) {
            return !m_ownName.isEmpty() && result.name == m_ownName;
        });
        if (code == m_code && std::exchange(m_onThisBridge, results) != results)
            emit bridgeResultsChanged();
        if (then)
            then();
    });
}

auto FriendsController::weekQuestion(QDate monday) const
{
    return
        [monday, name = m_ownName](Archive &archive) { return readLeague(archive, monday, name); };
}

void FriendsController::openWeek(QDate anyDay)
{
    const QDate day = std::max(BridgeCode::firstDay().addDays(6), std::min(anyDay, today()));
    m_store.ask(weekQuestion(mondayOf(day)), [this](const League &league) {
        m_league = league;
        emit weekOpened();
    });
}

void FriendsController::refreshWeek()
{
    m_store.fetch(weekQuestion(m_league.monday), [this](const League &league) {
        if (league.monday != m_league.monday)
            return;
        m_league = league;
        emit weekRefreshed();
    });
}

void FriendsController::removeFriend(const QString &name)
{
    const auto remove = [name, readAgain = weekQuestion(m_league.monday)](Archive &archive) {
        const Refusal refusal = archive.removeFriend(name);
        return refusal ? Answer<League>(*refusal) : readAgain(archive);
    };
    m_store.ask(remove, [this](const League &league) {
        m_league = league;
        emit weekRefreshed();
        fetchBridgeResults();
    });
}
