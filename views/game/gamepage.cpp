#include "views/game/gamepage.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"
#include "ui_gamepage.h"
#include "views/game/resultpanel.h"
#include "views/input/keyevents.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

#include <utility>

namespace {

bool follows(const Snapshot &before, const Snapshot &after)
{
    return before.id == after.id && before.commandCount < after.commandCount;
}

} // namespace

GamePage::GamePage(const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::GamePage>())
    , m_actions(actions)
{
    m_ui->setupUi(this);
    m_ui->playPanel->setActions(actions);
    m_ui->todayButton->setAction(actions.daily);
    m_ui->playersButton->setAction(actions.party);
    m_ui->soundButton->setDefaultAction(actions.sound);
    fitProgress();

    connect(m_ui->board, &Board::suspenseEnded, this, &GamePage::reveal);
    connect(m_ui->board, &Board::cued, this, &GamePage::cued);
    connect(m_ui->board, &Board::laneClicked, this,
            [this](Lane lane) { m_actions.of(moveTo(lane))->trigger(); });
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        fitProgress();
        refresh();
    });
}

GamePage::~GamePage() = default;

void GamePage::setModel(BridgeTableModel &model)
{
    m_ui->board->setModel(model);
}

void GamePage::present(const Snapshot &game)
{
    const bool afterCommand = follows(m_game, game);
    if (!isVisible())
        m_ui->board->paintAhead(parentWidget()->size());
    if (!afterCommand)
        m_ui->board->settle();
    // Queued, so that the honours and the ranking of this step have arrived too.
    QMetaObject::invokeMethod(
        this, [=, this] { announce(*this, narration(game, afterCommand)); }, Qt::QueuedConnection);
    emit messageOutdated();
    m_heldBack = game;
    if (!m_ui->board->isInSuspense())
        reveal();
}

void GamePage::endSuspense()
{
    m_ui->board->endSuspense();
}

void GamePage::reveal()
{
    if (!m_heldBack)
        return;
    const bool afterCommand = follows(m_game, *m_heldBack);
    // The focused button is about to be disabled. Were the focus to pass to Retry, a left-over
    // Space would wipe the X. A hidden page must not take the focus.
    if (isVisible() && (!afterCommand || m_game.status != m_heldBack->status))
        takeFocus();
    m_game = *std::exchange(m_heldBack, std::nullopt);
    refresh();
}

void GamePage::setHonours(const Honours &honours)
{
    if (std::exchange(m_honours, honours) != honours)
        refresh();
}

void GamePage::setRanking(const Ranking &ranking)
{
    m_ranking = ranking;
    refresh();
}

void GamePage::setAnimated(bool animated)
{
    m_ui->board->setAnimated(animated);
}

void GamePage::showCopied()
{
    resultPanel().showCopied();
}

void GamePage::offerName(const QString &suggestion)
{
    resultPanel().offerName(suggestion);
}

/// In the sky, under the counts and whatever banner there is.
int GamePage::placeForMessages(int messagesHeight) const
{
    const int wanted = !m_game.seats.isEmpty() ? 92 : m_ui->todayButton->isHidden() ? 44 : 76;
    return m_ui->board->placeInSky(Scale::of(wanted), messagesHeight);
}

void GamePage::takeFocus()
{
    m_ui->board->setFocus();
}

void GamePage::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event) && m_game.isOver())
        resultPanel().pressDefault();
    else if (isEnterKey(*event) && m_game.status == GameStatus::Fallen)
        m_actions.retry->trigger();
    else
        Page::keyPressEvent(event);
}

QString GamePage::fallNote(const Snapshot &game)
{
    if (game.status != GameStatus::Fallen)
        return {};
    return game.trail.fall == Fall::Luck
               ? tr("Bad luck! That column was new, so it doesn't count as a slip.")
               : tr("Oops, a slip! That column had shown its answer.");
}

/// A good step is spoken as its tile alone. A fall or a result adds what the panel says.
QString GamePage::narration(const Snapshot &game, bool afterCommand) const
{
    const Trail &trail = game.trail;
    const bool stepped =
        afterCommand && !trail.steps.isEmpty() && game.status != GameStatus::GaveUp;
    QStringList lines;
    if (stepped)
        lines << BridgeTableModel::describe(trail, trail.steps.last(),
                                            static_cast<int>(trail.steps.size()) - 1);
    else if (!game.isOver())
        lines << Texts::attemptNumber(game.score.attempts)
              << (game.isPractice ? Texts::practice() : QString()) << Texts::progress(trail);
    if (game.isOver() || !stepped || trail.fall)
        lines << TurnBanner::lineFor(game);
    if (game.isOver())
        lines << ResultPanel::spokenLines(game, m_honours, m_ranking);
    else if (!stepped || trail.fall)
        lines << fallNote(game) << PlayPanel::spokenLines(game, m_honours);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void GamePage::fitProgress()
{
    const Trail longest{Bridge::maxLength, QList<Lane>(Bridge::maxLength, Lane::Up)};
    m_ui->progress->fitTo(Texts::progress(longest));
}

void GamePage::refresh()
{
    if (m_game.trail.length == 0) // Nothing has been presented yet.
        return;
    const bool over = m_game.isOver();
    refreshCounts();
    refreshNote();
    refreshParty();
    m_ui->playPanel->setHidden(over);
    if (over)
        resultPanel().present(m_game, m_honours, m_ranking);
    else
        m_ui->playPanel->present(m_game, m_honours);
    if (m_resultPanel)
        m_resultPanel->setVisible(over);
    emit changed();
}

void GamePage::refreshCounts()
{
    const bool over = m_game.isOver();
    m_ui->heading->setText(over ? Texts::resultHeading()
                                : Texts::attemptNumber(m_game.score.attempts));
    m_ui->luckCount->setText(Texts::luck(m_game.score.luck));
    m_ui->slipCount->setText(Texts::slips(m_game.score.slips));
    m_ui->slipCount->setTone(m_game.score.slips > 0 ? Pill::Tone::Slip : Pill::Tone::Plain);
    m_ui->occasion->say(
        Texts::facts({m_game.day ? Texts::dayTitle(*m_game.day, m_honours.today) : QString(),
                      m_game.isPractice ? Texts::practice() : QString(),
                      m_game.seats.isEmpty() ? QString() : tr("Round %1").arg(m_game.round)}));
    m_ui->rateToBeat->say(over ? QString() : RankingTexts::toBeat(m_ranking));
    m_ui->progress->say(over ? QString() : Texts::progress(m_game.trail));
    m_ui->todayButton->setText(m_honours.isTodayDone ? tr("See today's result")
                                                     : tr("Cross today's bridge"));
    m_ui->todayButton->setVisible(m_game.day && m_game.day != m_honours.today);
}

void GamePage::refreshNote()
{
    m_ui->note->say(fallNote(m_game));
    if (m_ui->note->isHidden())
        return;
    m_ui->note->setTone(m_game.trail.fall == Fall::Slip ? Pill::Tone::Slip : Pill::Tone::Luck);
    // On the side of the gorge that the walker does not fall through.
    const bool fellLeft = 2 * m_game.trail.crossed() < m_game.trail.length;
    m_ui->noteRow->setStretch(0, fellLeft ? 12 : 1);
    m_ui->noteRow->setStretch(2, fellLeft ? 1 : 12);
}

void GamePage::refreshParty()
{
    const bool party = !m_game.seats.isEmpty();
    m_ui->banner->setVisible(party);
    m_ui->banner->present(m_game);
    // The result has that button in its bar. This one keeps its room, or the banner would move.
    QSizePolicy room = m_ui->playersButton->sizePolicy();
    room.setRetainSizeWhenHidden(party);
    m_ui->playersButton->setSizePolicy(room);
    m_ui->playersButton->setVisible(party && !m_game.isOver());
    m_ui->partyStrip->setVisible(party && !m_game.isOver());
    m_ui->partyStrip->present(m_game);
    m_ui->board->setSeat(party ? std::optional(m_game.currentSeat()) : std::nullopt);
}

ResultPanel &GamePage::resultPanel()
{
    if (!m_resultPanel) {
        Board *board = m_ui->board;
        m_resultPanel = new ResultPanel(m_actions, board);
        // It is in no layout: the gorge is all the room that it gets, so it never covers the deck.
        const auto place = [=, this] { m_resultPanel->setGeometry(board->gorge()); };
        connect(board, &Board::laidOut, m_resultPanel, place);
        place();
        connect(board, &Board::medalArrivalChanged, m_resultPanel, &ResultPanel::setMedalArrival);
        m_resultPanel->setMedalArrival(board->medalArrival());
        connect(m_resultPanel, &ResultPanel::nameEntered, this, &GamePage::nameEntered);
    }
    return *m_resultPanel;
}

#include "moc_gamepage.cpp"
