#include "views/game/gamepage.h"

#include "model/rules/bridge.h"
#include "model/text/texts.h"
#include "ui_gamepage.h"
#include "views/game/resultpanel.h"
#include "views/input/keyevents.h"
#include "views/widgets/announcer.h"
#include "views/widgets/notice.h"
#include "views/widgets/retranslate.h"

#include <utility>

namespace {

bool follows(const Snapshot &before, const Snapshot &after)
{
    return before.id == after.id && before.commandCount < after.commandCount;
}

/// A good step is only its tile; whatever needs a decision also gets what the panel says.
QString narration(const Snapshot &game, bool afterCommand)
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
        lines << ResultPanel::spokenLines(game);
    else if (!stepped || trail.fall)
        lines << PlayPanel::spokenLines(game);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

GamePage::GamePage(BridgeTableModel &model, const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::GamePage>())
    , m_actions(actions)
{
    m_ui->setupUi(this);
    m_ui->code->setFocusPolicy(Qt::StrongFocus); // In the form, the text flags would undo it.
    m_ui->board->setModel(model);
    m_ui->playPanel->setActions(actions);
    m_ui->todayButton->setAction(actions.daily);
    m_ui->practiceTag->setForegroundRole(QPalette::Link);
    fitProgress();

    connect(m_ui->board, &Board::suspenseEnded, this, &GamePage::reveal);
    connect(m_ui->board, &Board::laneClicked, this,
            [this](Lane lane) { m_actions.of(moveTo(lane))->trigger(); });
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        fitProgress();
        refresh();
    });
}

GamePage::~GamePage() = default;

void GamePage::present(const Snapshot &game)
{
    const bool afterCommand = follows(m_game, game);
    if (!afterCommand)
        m_ui->board->settle();
    announce(*this, narration(withHonours(game), afterCommand));
    notice().dismiss();
    m_heldBack = game;
    if (!m_ui->board->isInSuspense())
        reveal();
}

void GamePage::setStanding(const std::optional<Standing> &standing)
{
    m_standing = standing;
    if (m_game.trail.length > 0)
        refresh();
}

Snapshot GamePage::withHonours(Snapshot game) const
{
    if (m_standing) {
        game.today = m_standing->today();
        game.honours = Honours::of(game, *m_standing);
    }
    return game;
}

void GamePage::endSuspense()
{
    m_ui->board->endSuspense();
}

void GamePage::reveal()
{
    if (!m_heldBack)
        return;
    // The focused button is about to be disabled. Were the focus to pass to Retry, a left-over
    // Space would wipe the X. But a beat can also end behind another page.
    if (isVisible() && (!follows(m_game, *m_heldBack) || m_game.status != m_heldBack->status))
        takeFocus();
    m_game = *std::exchange(m_heldBack, std::nullopt);
    refresh();
    notice().dismiss();
    emit gameInPlayChanged();
}

void GamePage::setAnimated(bool animated)
{
    m_ui->board->setAnimated(animated);
}

void GamePage::copy(const QString &text)
{
    resultPanel().copy(text);
}

void GamePage::showError(Error error)
{
    notice().showError(error);
}

void GamePage::takeFocus()
{
    m_ui->board->setFocus();
}

void GamePage::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event) && m_game.isOver())
        (m_game.seats.isEmpty() ? m_actions.newGame : m_actions.again)->trigger();
    else if (isEnterKey(*event) && m_game.status == GameStatus::Fallen)
        m_actions.of(Command::Retry)->trigger();
    else
        Page::keyPressEvent(event);
}

void GamePage::fitProgress()
{
    const Trail longest{Bridge::maxLength, QList<Lane>(Bridge::maxLength, Lane::Up)};
    m_ui->progress->fitTo(Texts::progress(longest));
}

void GamePage::refresh()
{
    m_game = withHonours(m_game);
    refreshHeader();
    m_ui->board->setColumnsShown(m_game.columnsShown);
    m_ui->textMap->present(m_game.trail);
    refreshParty();
    if (m_game.isOver()) {
        m_ui->panels->setCurrentWidget(&resultPanel());
        resultPanel().present(m_game);
    } else {
        m_ui->panels->setCurrentWidget(m_ui->playPanel);
        m_ui->playPanel->present(m_game);
    }
}

void GamePage::refreshParty()
{
    const bool party = !m_game.seats.isEmpty();
    m_ui->banner->setVisible(party);
    m_ui->banner->present(m_game);
    m_ui->partyStrip->setVisible(party);
    m_ui->partyStrip->present(m_game);
    m_ui->board->setSeat(party ? std::optional(m_game.currentSeat()) : std::nullopt);
}

void GamePage::refreshHeader()
{
    m_ui->heading->setText(m_game.isOver() ? Texts::resultHeading()
                                           : Texts::attemptNumber(m_game.score.attempts));
    m_ui->progress->setText(Texts::progress(m_game.trail));
    m_ui->practiceTag->setVisible(m_game.isPractice);
    m_ui->todayButton->setVisible(m_game.day && m_game.day != m_game.today);
    const QString code = m_game.code.isEmpty() ? QString() : tr("Code %1").arg(m_game.code);
    // In a party the banner needs the room, and the code goes out with the result.
    m_ui->code->setText(
        m_game.seats.isEmpty() ? Texts::facts(
            {m_game.day ? Texts::dayTitle(*m_game.day, m_game.today) : QString(), code})
                               : tr("Round %1").arg(m_game.round));
    m_ui->code->setHidden(m_ui->code->text().isEmpty());
}

Notice &GamePage::notice()
{
    return m_game.isOver() ? resultPanel().notice() : m_ui->playPanel->notice();
}

ResultPanel &GamePage::resultPanel()
{
    if (!m_resultPanel) {
        m_resultPanel = new ResultPanel(m_actions);
        m_ui->panels->addWidget(m_resultPanel);
    }
    return *m_resultPanel;
}
