#include "app/friendscontroller.h"

#include "app/common/settings.h"
#include "model/text/input.h"
#include "model/text/rankingtexts.h"
#include "model/text/sharetext.h"

#include <utility>

namespace {

/// What became of a chat's results, or the code in a text that has none.
using Paste = std::variant<PasteReport, BridgeCode>;

/// Runs on the store's thread, so that a long chat holds up no frame.
Answer<Paste> readPaste(const QString &text, const Identity &me, bool mayBeACode, Archive &archive)
{
    try {
        const Chat chat = Chat::read(text);
        if (chat.isEmpty())
            return mayBeACode ? Answer<Paste>(Paste(Input::code(text))) : Errors::NoResults;
        const Answer<PasteReport> report = archive.addChat(chat, me);
        return refusalOf(report) ? Answer<Paste>(*refusalOf(report)) : Paste(valueOr(report));
    } catch (const InvalidInput &invalid) {
        const bool isChatter =
            invalid.error() == Errors::BadCode && Input::kindOf(text) == PasteKind::Chat;
        return isChatter ? Errors::NoResults : invalid.error();
    }
}

} // namespace

FriendsController::FriendsController(StoreThread &store, const GameController &game,
                                     const AchievementsController &achievements, Settings &settings)
    : m_store(store)
    , m_game(game)
    , m_achievements(achievements)
    , m_settings(settings)
{
    connect(&game, &GameController::matchChanged, this, &FriendsController::followMatch);
    connect(&game, &GameController::matchLeft, this, &FriendsController::followMatch);
    connect(&store, &StoreThread::changed, this, &FriendsController::refresh);
    connect(&achievements, &AchievementsController::dateChanged, this, &FriendsController::refresh);
    connect(&settings, &Settings::nameChanged, this, &FriendsController::refresh);
}

Identity FriendsController::me() const
{
    return {m_settings.name().value_or(QString()), m_settings.tag()};
}

bool FriendsController::isMidGame() const
{
    return m_game.match() && !m_game.match()->game.isOver() && !m_isGameCovered;
}

void FriendsController::copyResult()
{
    const std::optional<Match> &match = m_game.match();
    if (!match || !match->game.isOver())
        return;
    emit copied(shareText(*match, today(), {me().name, m_achievements.honours().streak, me().tag}),
                [] { return tr("Result copied. Paste it into a chat."); });
    emit resultCopied();
    if (m_settings.name() || match->party)
        return;
    m_settings.setName({}); // So that it is offered only once.
    emit nameOffered();
}

void FriendsController::copyUnderName(const QString &name)
{
    m_settings.setName(name);
    copyResult();
}

void FriendsController::copyCode()
{
    if (const std::optional<Match> &match = m_game.match(); match && match->code)
        emit copied(match->code->toString(),
                    [] { return tr("Code copied. Paste it into a chat."); });
}

void FriendsController::copyRanking()
{
    if (m_league)
        emit copied(RankingTexts::shared(*m_league),
                    [] { return tr("Ranking copied. Paste it into a chat."); });
}

void FriendsController::editName()
{
    emit nameWanted(me().name);
}

void FriendsController::paste(const QString &text)
{
    if (!isMidGame())
        return enter(text);
    m_store.askInBackground(
        this, std::bind_front(readPaste, text, me(), false),
        [this](const Paste &paste) { report(std::get<PasteReport>(paste)); }, m_store.refuser());
}

void FriendsController::enter(const QString &text)
{
    m_store.askHoldingInput(this, std::bind_front(readPaste, text, me(), true),
                            [this](const Paste &paste) {
                                if (const auto *code = std::get_if<BridgeCode>(&paste))
                                    return emit codePasted(*code);
                                goTo(std::get<PasteReport>(paste).codes);
                                report(std::get<PasteReport>(paste));
                            });
}

void FriendsController::goTo(const QList<BridgeCode> &codes)
{
    std::optional<QDate> latest;
    for (const BridgeCode code : codes)
        latest = std::max(latest, code.dayAsOf(today()));
    if (codes.size() == 1)
        emit resultsPasted(codes.first());
    else if (!codes.isEmpty())
        openWeek(latest.value_or(today()));
}

void FriendsController::report(const PasteReport &paste)
{
    fetchLastWeek();
    // Questions are answered in order, so this answer follows the new page, if there is one.
    fetchContest([this, paste] { emit chatRead([paste] { return paste.text(); }); });
}

Ranking FriendsController::ranking() const
{
    if (m_contest.pasted.isEmpty())
        return {};
    // The store may not have seen the last move yet, so the player's result is taken from the game.
    Results results{.pasted = m_contest.pasted, .removed = m_contest.removed, .me = me()};
    if (const std::optional<Match> &match = m_game.match(); match && match->game.isOver())
        results.own.append(FriendResult::of(*m_contestCode, m_game.snapshot()));
    return Ranking::of(results, m_contest.crowned);
}

/// A step changes no ranking, so only another bridge or the end of the game does any work.
void FriendsController::followMatch()
{
    const std::optional<Match> &match = m_game.match();
    const std::optional<BridgeCode> code = match && match->counts() ? match->code : std::nullopt;
    const bool isAnotherBridge = std::exchange(m_contestCode, code) != code;
    if (isAnotherBridge) {
        m_contest = {};
        fetchContest();
    }
    if (isAnotherBridge || (match && match->game.isOver()))
        emit rankingChanged(ranking());
    fetchLastWeek();
}

void FriendsController::fetchContest(const std::function<void()> &then)
{
    if (!m_contestCode && !then)
        return;
    const auto question = [code = m_contestCode, today = today(), me = me()](Archive &archive) {
        return code ? archive.readContest(*code, today, me) : Contest();
    };
    m_store.askInBackground(this, question,
                            [this, then, code = m_contestCode](const Contest &contest) {
                                if (code == m_contestCode) {
                                    m_contest = contest;
                                    emit rankingChanged(ranking());
                                }
                                if (then)
                                    then();
                            });
}

auto FriendsController::weekQuestion(QDate monday) const
{
    return [monday, today = today(), me = me()](Archive &archive) {
        return archive.readWeek(monday, today, me);
    };
}

void FriendsController::fetchLastWeek()
{
    if (!m_game.match())
        m_store.askInBackground(this, weekQuestion(mondayOf(today()).addDays(-7)),
                                [this](const League &league) { emit lastWeekRead(league); });
}

void FriendsController::open()
{
    const std::optional<Match> &match = m_game.match();
    openWeek((match ? match->dayAsOf(today()) : std::nullopt).value_or(today()));
}

void FriendsController::openWeek(QDate anyDay)
{
    const QDate day = std::max(BridgeCode::firstDay().addDays(6), std::min(anyDay, today()));
    m_store.askHoldingInput(this, weekQuestion(mondayOf(day)), [this](const League &league) {
        showWeek(league);
        emit weekOpened();
    });
}

void FriendsController::showWeek(const League &league)
{
    m_league = league;
    emit weekRead(league);
}

/// Reads again whatever is on show.
void FriendsController::refresh()
{
    fetchContest();
    fetchLastWeek();
    if (!m_league)
        return;
    m_store.askInBackground(this, weekQuestion(m_league->monday), [this](const League &league) {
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
    m_store.askHoldingInput(this, remove, [this](bool) { refresh(); });
}

#include "moc_friendscontroller.cpp"
