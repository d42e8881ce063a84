#include "views/pages/gamepage.h"

#include "model/texts.h"
#include "ui_gamepage.h"
#include "views/input/keyfilter.h"
#include "views/pages/resultpanel.h"
#include "views/style/textstyles.h"
#include "views/widgets/announcer.h"
#include "views/widgets/notice.h"
#include "views/widgets/retranslate.h"

namespace {

/// Room for the taller panel, the result's, so that the board never moves: a title, three lines and
/// a row of buttons, and a little for emoji.
int panelHeight(const QWidget &page)
{
    return qRound(page.fontMetrics().height() * 5.6) + 36;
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
    m_ui->board->setAnimated(actions.animations->isChecked());
    m_ui->playPanel->setActions(actions);
    m_ui->panels->setFixedHeight(panelHeight(*this));
    fitProgress();

    connect(actions.animations, &QAction::toggled, m_ui->board, &Board::setAnimated);
    connect(actions.copy, &QAction::triggered, this, [this] { resultPanel().copy(match()); });
    connect(m_ui->board, &Board::laneClicked, this,
            [this](Lane lane) { m_actions.of(moveTo(lane))->trigger(); });
    onLanguageChange(this, [this] {
        fitProgress();
        refresh();
    });
}

GamePage::~GamePage() = default;

void GamePage::present(const Match &match)
{
    const bool afterCommand = m_match && m_match->id == match.id
                              && m_match->game.commands().size() < match.game.commands().size();
    // The focused button is about to be disabled. Were the focus to pass to Retry, a left-over
    // Space or Enter would wipe the X.
    if (!afterCommand || m_match->game.status() != match.game.status())
        takeFocus();
    m_match = match;
    refresh();
    notice().dismiss();
    speak(afterCommand);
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
    if (isEnterKey(*event) && match().game.isOver())
        m_actions.newGame->trigger();
    else
        Page::keyPressEvent(event);
}

/// Sized for its longest text, so that a move neither shifts the code nor lays out the page again.
void GamePage::fitProgress()
{
    const Trail longest{Bridge::maxLength, QList<Lane>(Bridge::maxLength, Lane::Up)};
    fixSizeFor(*m_ui->progress, Texts::progress(longest));
}

void GamePage::refresh()
{
    const Game &game = match().game;
    const Trail trail = game.trail();
    refreshHeader(trail);
    m_ui->textMap->present(trail);
    m_ui->partyStrip->setVisible(match().party.has_value());
    if (match().party)
        m_ui->partyStrip->present(*match().party, game);
    if (game.isOver()) {
        m_ui->panels->setCurrentWidget(&resultPanel());
        resultPanel().present(match());
    } else {
        m_ui->panels->setCurrentWidget(m_ui->playPanel);
        m_ui->playPanel->present(match());
    }
}

void GamePage::refreshHeader(const Trail &trail)
{
    const Game &game = match().game;
    m_ui->heading->setText(game.isOver() ? Texts::resultHeading()
                                         : Texts::attemptNumber(game.attemptCount()));
    m_ui->progress->setText(Texts::progress(trail));
    m_ui->code->setVisible(match().code.has_value());
    if (match().code) {
        m_ui->code->setText(Texts::facts({match().day ? Texts::daily(*match().day) : QString(),
                                          tr("Code %1").arg(match().code->toString())}));
    }
}

/// A good step is only its tile; whatever needs a decision also gets what the panel says.
void GamePage::speak(bool afterCommand)
{
    const Game &game = match().game;
    const Trail trail = game.trail();
    const bool stepped =
        afterCommand && !trail.steps.isEmpty() && game.status() != Game::Status::GaveUp;
    QStringList lines;
    if (stepped) {
        lines << BridgeTableModel::describe(trail, trail.steps.last(),
                                            static_cast<int>(trail.steps.size()) - 1);
    } else if (!game.isOver()) {
        lines << m_ui->heading->text() << m_ui->progress->text();
    }
    if (game.isOver())
        lines << resultPanel().spokenLines();
    else if (!stepped || trail.fall)
        lines << m_ui->playPanel->spokenLines();
    lines.removeAll(QString());
    announce(*this, lines.join(u'\n'));
}

Notice &GamePage::notice()
{
    return match().game.isOver() ? resultPanel().notice() : m_ui->playPanel->notice();
}

ResultPanel &GamePage::resultPanel()
{
    if (!m_resultPanel) {
        m_resultPanel = new ResultPanel(m_actions);
        m_ui->panels->addWidget(m_resultPanel);
    }
    return *m_resultPanel;
}
