#include "app/friendscontroller.h"

#include "model/text/rankingtexts.h"

#include <utility>

FriendsController::FriendsController(StoreThread &store, MatchMaker maker, Identity me)
    : m_store(store)
    , m_maker(std::move(maker))
    , m_me(std::move(me))
{
    connect(&store, &StoreThread::changed, this, &FriendsController::refresh);
}

void FriendsController::paste(const QString &text)
{
    if (!m_isMidGame || m_isGameCovered)
        return enter(text);
    m_store.request(
        this,
        [text, ask = questions()](Archive &archive) { return ask.paste(archive, text, false); },
        [this](const FriendsQuestions::Paste &paste) {
            fetchContest([this, paste] { emit chatRead(*paste.report); });
        });
}

void FriendsController::enter(const QString &text)
{
    const auto followPaste = [this](const FriendsQuestions::Paste &paste) {
        if (!paste.report)
            return emit codePasted(paste.codes.first());
        if (!paste.codes.isEmpty())
            goTo(paste.codes);
        fetchLastWeek();
        // Requests are answered in order, so this one's answer follows the new page.
        fetchContest([this, paste] { emit chatRead(*paste.report); });
    };
    m_store.ask(
        this,
        [text, ask = questions()](Archive &archive) { return ask.paste(archive, text, true); },
        followPaste);
}

void FriendsController::goTo(const QList<BridgeCode> &codes)
{
    if (codes.size() == 1)
        return emit resultsPasted(codes.first());
    std::optional<QDate> latest;
    for (const BridgeCode code : codes)
        latest = std::max(latest, code.dayAsOf(today()));
    openWeek(latest.value_or(today()));
}

void FriendsController::setOwnName(const QString &name)
{
    m_me.name = name;
    refresh();
}

void FriendsController::followMatch(const Match &match)
{
    m_isOnStartPage = false;
    m_isMidGame = !match.game.isOver();
    m_day = match.dayAsOf(today());
    const std::optional<BridgeCode> code = match.counts() ? match.code : std::nullopt;
    if (std::exchange(m_code, code) == code)
        return;
    emit contestChanged({}, {});
    fetchContest();
}

void FriendsController::forgetMatch()
{
    m_isOnStartPage = true;
    m_isMidGame = false;
    m_day.reset();
    m_code.reset();
    emit contestChanged({}, {});
    fetchLastWeek();
}

void FriendsController::fetchContest(const std::function<void()> &then)
{
    using Contest = FriendsQuestions::Contest;
    if (!m_code && !then)
        return;
    const auto question = [code = m_code, ask = questions()](Archive &archive) {
        return code ? ask.contest(archive, *code) : Contest();
    };
    m_store.fetch(this, question, [this, then, code = m_code](const Contest &contest) {
        if (code == m_code)
            emit contestChanged(contest.first, contest.second);
        if (then)
            then();
    });
}

void FriendsController::fetchLastWeek()
{
    const auto question = [ask = questions()](Archive &archive) {
        return ask.weekWithoutCrowns(archive, mondayOf(ask.today).addDays(-7));
    };
    if (m_isOnStartPage)
        m_store.fetch(this, question, [this](const League &league) { emit lastWeekRead(league); });
}

auto FriendsController::weekQuestion(QDate monday) const
{
    return [monday, ask = questions()](Archive &archive) { return ask.week(archive, monday); };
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
    emit weekRead(league);
}

void FriendsController::refresh()
{
    fetchContest();
    fetchLastWeek();
    if (!m_league)
        return;
    m_store.fetch(this, weekQuestion(m_league->monday), [this](const League &league) {
        if (m_league && league.monday == m_league->monday)
            showWeek(league);
    });
}

void FriendsController::removeFriend(const Person &person)
{
    const auto remove = [person](Archive &archive) {
        const Refusal refusal = archive.removePerson(person);
        return refusal ? Answer<bool>(*refusal) : true;
    };
    m_store.ask(this, remove, [this](bool) { refresh(); });
}

void FriendsController::copyRanking()
{
    if (m_league)
        emit copied(Shared::Ranking, RankingTexts::shared(*m_league));
}

#include "moc_friendscontroller.cpp"
