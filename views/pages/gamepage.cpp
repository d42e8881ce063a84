#include "views/pages/gamepage.h"

#include "model/bridge.h"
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
    m_ui->playPanel->setActions(actions);
    m_ui->panels->setFixedHeight(panelHeight(*this));
    fitProgress();

    connect(m_ui->board, &Board::laneClicked, this,
            [this](Lane lane) { m_actions.of(moveTo(lane))->trigger(); });
    onLanguageChange(this, [this] {
        fitProgress();
        refresh();
    });
}

GamePage::~GamePage() = default;

void GamePage::present(const Snapshot &game)
{
    const bool afterCommand = m_game.id == game.id && m_game.commandCount < game.commandCount;
    // The focused button is about to be disabled. Were the focus to pass to Retry, a left-over
    // Space or Enter would wipe the X.
    if (!afterCommand || m_game.status != game.status)
        takeFocus();
    m_game = game;
    refresh();
    notice().dismiss();
    speak(afterCommand);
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
    refreshHeader();
    m_ui->textMap->present(m_game.trail);
    m_ui->partyStrip->setVisible(!m_game.seats.isEmpty());
    m_ui->partyStrip->present(m_game);
    if (m_game.isOver()) {
        m_ui->panels->setCurrentWidget(&resultPanel());
        resultPanel().present(m_game);
    } else {
        m_ui->panels->setCurrentWidget(m_ui->playPanel);
        m_ui->playPanel->present(m_game);
    }
}

void GamePage::refreshHeader()
{
    m_ui->heading->setText(m_game.isOver() ? Texts::resultHeading()
                                           : Texts::attemptNumber(m_game.score.attempts));
    m_ui->progress->setText(Texts::progress(m_game.trail));
    m_ui->code->setVisible(!m_game.code.isEmpty());
    m_ui->code->setText(Texts::facts(
        {m_game.day ? Texts::daily(*m_game.day) : QString(), tr("Code %1").arg(m_game.code)}));
}

/// A good step is only its tile; whatever needs a decision also gets what the panel says.
void GamePage::speak(bool afterCommand)
{
    const Trail &trail = m_game.trail;
    const bool stepped =
        afterCommand && !trail.steps.isEmpty() && m_game.status != GameStatus::GaveUp;
    QStringList lines;
    if (stepped) {
        lines << BridgeTableModel::describe(trail, trail.steps.last(),
                                            static_cast<int>(trail.steps.size()) - 1);
    } else if (!m_game.isOver()) {
        lines << m_ui->heading->text() << m_ui->progress->text();
    }
    if (m_game.isOver())
        lines << resultPanel().spokenLines();
    else if (!stepped || trail.fall)
        lines << m_ui->playPanel->spokenLines();
    lines.removeAll(QString());
    announce(*this, lines.join(u'\n'));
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
