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
        const bool isChatter = invalid.error() == Errors::BadCode && !Input::resemblesCode(text);
        return isChatter ? Errors::NoResultOrCode : invalid.error();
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

auto FriendsController::weekQuestion(QDate monday) const
{
    return [monday, today = today(), me = m_settings.identity()](Archive &archive) {
        return archive.readWeek(monday, today, me);
    };
}

/// The player's name, or without one that on their own pasted results.
auto FriendsController::nameQuestion() const
{
    return [me = m_settings.identity()](Archive &archive) {
        return Answer<QString>(me.name.isEmpty() ? archive.findOwnName(me) : me.name);
    };
}

bool FriendsController::isMidGame() const
{
    return m_game.match() && !m_game.match()->game.isOver() && !m_isGameCovered;
}

void FriendsController::copyResult()
{
    std::optional<Match> match = m_game.match();
    if (!match || !match->game.isOver())
        return;
    const Identity me = m_settings.identity();
    if (me.disowns(match->tag)) // Under this name, that tag would rename its owner for everyone.
        match->tag = me.tag;
    const auto confirmation = [name = me.name, isParty = match->party.has_value()] {
        if (isParty)
            return tr("Result copied. Paste it into a chat.");
        return name.isEmpty()
                   ? tr("Result copied without a name. Paste it into a chat.")
                   : tr("Result copied as %1. Paste it into a chat.").arg(Texts::quoted(name));
    };
    emit copied(shareText(*match, today(), {me.name, m_achievements.honours().streak, me.tag}),
                confirmation);
    emit resultCopied();
    if (!match->party && (m_owesNameOffer || !m_settings.name()))
        offerName();
}

/// On a result it is offered in place, and anywhere else in a dialog.
void FriendsController::offerName()
{
    m_owesNameOffer = false;
    if (!m_settings.name())
        m_settings.setName({}); // An empty name is stored, so that one is asked for only once.
    m_store.askInBackground(this, nameQuestion(), [this](const QString &name) {
        const std::optional<Match> &match = m_game.match();
        if (isMidGame())
            m_owesNameOffer = true;
        else if (match && !match->party && !m_isGameCovered)
            emit nameOffered(name);
        else
            emit nameWanted(name);
    });
}

/// The disk may have been copied with its name too, so that is offered again.
void FriendsController::drawNewTag()
{
    m_settings.drawNewTag();
    m_owesNameOffer = true;
}

void FriendsController::copyUnderName(const QString &name)
{
    m_settings.setName(name);
    m_owesNameOffer = false;
    copyResult();
}

void FriendsController::copyCode()
{
    if (const std::optional<Match> &match = m_game.match(); match && match->code)
        emit copied(match->code->toString(),
                    [] { return tr("Code copied. Paste it into a chat."); });
}

/// It is read again, in case midnight has only just passed.
void FriendsController::copyRanking()
{
    if (!m_league)
        return;
    m_store.askHoldingInput(this, weekQuestion(m_league->monday), [this](const League &league) {
        emit copied(RankingTexts::shared(league),
                    [] { return tr("Ranking copied. Paste it into a chat."); });
    });
}

void FriendsController::editName()
{
    emit nameWanted(m_settings.identity().name);
}

void FriendsController::offerNameOfOwnResults()
{
    if (!m_settings.identity().name.isEmpty())
        return;
    m_store.askHoldingInput(this, nameQuestion(), [this](const QString &name) {
        if (!name.isEmpty() && !isMidGame())
            emit earlierNameFound(name);
    });
}

void FriendsController::paste(const QString &text)
{
    if (Input::kindOf(text) == PasteKind::Nothing)
        return emit refused(Errors::NoText);
    if (!isMidGame())
        return enter(text);
    m_store.askInBackground(
        this, std::bind_front(readPaste, text, m_settings.identity(), false),
        [this](const Paste &paste) { report(std::get<PasteReport>(paste)); }, m_store.refuser());
}

void FriendsController::enter(const QString &text)
{
    m_store.askHoldingInput(this, std::bind_front(readPaste, text, m_settings.identity(), true),
                            [this](const Paste &paste) {
                                if (const auto *code = std::get_if<BridgeCode>(&paste))
                                    return emit codePasted(*code);
                                goTo(std::get<PasteReport>(paste));
                                report(std::get<PasteReport>(paste));
                            });
}

void FriendsController::goTo(const PasteReport &paste)
{
    std::optional<QDate> latest;
    for (const BridgeCode code : paste.codes)
        latest = std::max(latest, code.dayAsOf(today()));
    if (paste.codes.size() > 1 || (paste.mineElsewhere && latest))
        openWeek(latest.value_or(today()));
    else if (paste.codes.size() == 1 && !paste.mineElsewhere)
        emit resultsPasted(paste.codes.first());
}

void FriendsController::report(const PasteReport &paste)
{
    if (paste.isMyTagInUseElsewhere)
        drawNewTag();
    fetchLastWeek();
    fetchContest();
    // The report is for the page that the paste leads to, which the store has yet to answer for.
    m_store.afterEarlierAnswers(this, [this, paste] {
        emit chatRead([paste] { return paste.text(); });
        if (paste.isMyTagInUseElsewhere)
            offerName();
    });
}

/// The store may not have seen the last move yet, so the player's result is taken from the game.
Results FriendsController::resultsInPlay() const
{
    Results results{.pasted = m_contest.pasted, .me = m_settings.identity()};
    if (const std::optional<Match> &match = m_game.match();
        match && match->code && match->game.isOver())
        results.own.append(FriendResult::of(*match->code, m_game.snapshot()));
    return results;
}

Ranking FriendsController::ranking() const
{
    return m_contest.pasted.isEmpty() ? Ranking() : Ranking::of(resultsInPlay(), m_contest.crowned);
}

void FriendsController::drawNewTagIfInUse()
{
    if (resultsInPlay().isMyTagInUseElsewhere())
        drawNewTag();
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
    if (isAnotherBridge || (match && match->game.isOver())) {
        drawNewTagIfInUse();
        emit rankingChanged(ranking());
    }
    fetchLastWeek();
}

void FriendsController::fetchContest()
{
    if (!m_contestCode)
        return;
    const auto question = [code = *m_contestCode, today = today(), me = m_settings.identity()](
                              Archive &archive) { return archive.readContest(code, today, me); };
    m_store.askInBackground(this, question, [this, code = m_contestCode](const Contest &contest) {
        if (code != m_contestCode)
            return;
        m_contest = contest;
        drawNewTagIfInUse();
        emit rankingChanged(ranking());
    });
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

void FriendsController::planRemoval(const Person &person)
{
    m_store.askHoldingInput(
        this, [person](Archive &archive) { return archive.planRemoval(person); },
        [this](const Removal &removal) { emit removalPlanned(removal); });
}

void FriendsController::remove(const Removal &removal)
{
    const auto remove = [removal](Archive &archive) {
        const Refusal refusal = archive.remove(removal);
        return refusal ? Answer<bool>(*refusal) : true;
    };
    m_store.askHoldingInput(this, remove, [this](bool) { refresh(); });
}

#include "moc_friendscontroller.cpp"
