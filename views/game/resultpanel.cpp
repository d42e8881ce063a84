#include "views/game/resultpanel.h"

#include "model/items/rankingmodel.h"
#include "model/text/names.h"
#include "model/text/rankingtexts.h"
#include "model/text/texts.h"
#include "ui_resultpanel.h"
#include "views/input/pastes.h"
#include "views/style/colors.h"
#include "views/style/scale.h"
#include "views/widgets/announcer.h"
#include "views/widgets/fielderror.h"
#include "views/widgets/retranslate.h"

#include <QKeyEvent>

#include <utility>

ResultPanel::ResultPanel(const Actions &actions, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ResultPanel>())
    , m_ranking(new RankingModel(this))
    , m_nameError(new FieldError(FieldError::Side::Above, this))
{
    m_ui->setupUi(this);
    m_ui->rankingTable->setModel(m_ranking);
    // Set here, because in the form the label's text flags would undo it.
    m_ui->code->setFocusPolicy(Qt::StrongFocus);
    m_ui->honours->setForegroundRole(QPalette::Link);
    m_ui->againButton->setAction(actions.again);
    m_ui->playersButton->setAction(actions.party);
    m_ui->newGameButton->setAction(actions.newGame);
    m_ui->longerButton->setAction(actions.longer);
    m_ui->reviewButton->setAction(actions.review);
    m_ui->friendsButton->setAction(actions.friends);
    m_ui->copyButton->setAction(actions.copy);
    // The player may come back from the chat with the focus still in the name's field, and paste.
    passOnPastes(m_ui->ownName, PasteKind::NameOrCode, actions.paste);
    connect(actions.paste, &QAction::triggered, this, &ResultPanel::closeNameOffer);
    connect(m_ui->ownName, &NameEdit::entered, this, &ResultPanel::submitName);
    connect(m_ui->ownName, &NameEdit::textChanged, m_nameError, &FieldError::takeBack);
    connect(m_ui->addNameButton, &QPushButton::clicked, this, &ResultPanel::submitName);
    connect(m_ui->skipNameButton, &QPushButton::clicked, this, &ResultPanel::closeNameOffer);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::present(const Snapshot &game, const Honours &honours, const Ranking &ranking)
{
    if (std::exchange(m_game, game.id) != game.id) {
        closeNameOffer();
        m_ui->copyButton->setText(tr("Copy result"));
    }
    m_ui->medal->setVisible(game.earnsMedal());
    m_ui->medalPicture->setLength(game.trail.length);
    m_ui->verdict->setText(verdict(game));
    m_ui->verdict->setForegroundRole(game.score.won ? Colors::success : Colors::error);
    m_ui->attempts->setText(Texts::attemptTotal(game.score.attempts));
    m_ui->falls->setText(counts(game));
    m_ui->honours->setText(honoursLine(game, honours));
    m_ui->remark->setText(remark(game, honours, ranking));
    m_ui->code->setText(game.code.isEmpty() ? QString() : tr("Code %1").arg(game.code));
    for (QLabel *line : {m_ui->falls, m_ui->remark, m_ui->honours, m_ui->code})
        line->setHidden(line->text().isEmpty());
    m_ui->textMap->present(game.trail);
    presentTable(game, ranking);
    presentButtons(game);
    m_isLargeParty = game.seats.size() > 6;
    fitBar();
}

void ResultPanel::resizeEvent(QResizeEvent * /*event*/)
{
    fitBar();
}

/// In a low window the text map gives way, so that every player of a large party is in sight.
void ResultPanel::fitBar()
{
    m_ui->mapAndCode->setHidden(!m_ui->nameOffer->isHidden()
                                || (m_isLargeParty && height() < Scale::of(255)));
}

void ResultPanel::presentTable(const Snapshot &game, const Ranking &ranking)
{
    const bool party = !game.seats.isEmpty();
    const bool hasTable = party || ranking.entries.size() > 1;
    if (party)
        m_ranking->showParty(game);
    else
        m_ranking->showBridge(ranking);
    m_ui->rankingCard->setVisible(hasTable);
    m_ui->comparison->setText(RankingTexts::verdict(ranking));
    m_ui->comparison->setHidden(party);
    // A party's table is wide. A lone card leaves the gorge in sight.
    m_ui->resultLayout->setContentsMargins(QMargins(1, 0, 1, 0) * Scale::of(hasTable ? 10 : 56));
    m_ui->cards->setStretchFactor(m_ui->resultCard, party ? 0 : 1);
    m_ui->cards->setAlignment(m_ui->resultCard, hasTable ? Qt::Alignment() : Qt::AlignHCenter);
}

void ResultPanel::presentButtons(const Snapshot &game)
{
    const bool party = !game.seats.isEmpty();
    const bool daily = game.day && !game.isPractice;
    m_ui->againButton->setVisible(party);
    m_ui->playersButton->setVisible(party);
    m_ui->longerButton->setVisible(game.invitesLonger());
    m_ui->friendsButton->setVisible(!party);
    m_ui->againButton->setDefault(party);
    m_ui->copyButton->setDefault(daily);
    m_ui->newGameButton->setDefault(!party && !daily);
}

void ResultPanel::setMedalArrival(qreal arrival)
{
    m_ui->medalPicture->setArrival(arrival);
}

void ResultPanel::pressDefault() const
{
    for (ActionButton *button : {m_ui->againButton, m_ui->copyButton, m_ui->newGameButton}) {
        if (button->isDefault())
            return button->click();
    }
}

void ResultPanel::showCopied()
{
    m_ui->copyButton->setText(tr("Copied ✓"));
}

void ResultPanel::offerName(const QString &suggestion)
{
    m_ui->ownName->setText(suggestion);
    m_ui->ownName->selectAll();
    m_ui->nameOffer->show();
    fitBar();
    m_ui->ownName->setFocus();
    announce(*this, m_ui->nameQuestion->text());
}

void ResultPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && m_ui->ownName->hasFocus())
        closeNameOffer();
    else
        QWidget::keyPressEvent(event);
}

/// With no name typed it does nothing, so that Enter pressed twice does not waste the offer.
void ResultPanel::submitName()
{
    const QString name = m_ui->ownName->text();
    if (const auto bad = Names::findBad({name}); !bad) {
        closeNameOffer();
        emit nameEntered(name);
    } else if (bad->error != Errors::EmptyName) {
        m_ui->ownName->setFocus();
        m_nameError->pointAt(*m_ui->ownName, std::bind_front(errorText, bad->error));
    }
}

void ResultPanel::closeNameOffer()
{
    if (m_ui->nameOffer->isAncestorOf(window()->focusWidget()))
        m_ui->copyButton->setFocus();
    m_ui->nameOffer->hide();
    m_nameError->takeBack();
    fitBar();
}

QStringList ResultPanel::spokenLines(const Snapshot &game, const Honours &honours,
                                     const Ranking &ranking)
{
    return {Texts::resultHeading(),
            verdict(game),
            Texts::attemptTotal(game.score.attempts),
            Texts::facts({counts(game), game.earnsMedal() ? tr("Perfect memory") : QString()}),
            honoursLine(game, honours),
            remark(game, honours, ranking),
            RankingTexts::verdict(ranking)};
}

QString ResultPanel::verdict(const Snapshot &game)
{
    //: With a space before the colon, unlike in the console: the requirements spell it so.
    return game.score.won ? tr("Outcome: success") : tr("Outcome: failure");
}

QString ResultPanel::counts(const Snapshot &game)
{
    return game.seats.isEmpty() ? Texts::memoryRate(game.memory) : Texts::falls(game.score);
}

QString ResultPanel::honoursLine(const Snapshot &game, const Honours &honours)
{
    if (game.isPractice)
        return tr("Practice: it sets no record.");
    const int streak = honours.streak;
    const bool milestone = streak == 7 || streak == 30 || streak == 100 || streak == 365;
    const QString medal = honours.completesLadder ? tr("All 18 medals!")
                          : honours.isNewMedal
                              ? tr("First medal at %1 columns!").arg(game.trail.length)
                              : QString();
    return Texts::facts({milestone ? tr("%1 days in a row!").arg(streak) : Texts::streak(streak),
                         honours.isPastDay ? tr("A past day (not in the streak)") : QString(),
                         medal});
}

QString ResultPanel::remark(const Snapshot &game, const Honours &honours, const Ranking &ranking)
{
    if (!game.score.won && game.bestDistance == 0)
        return tr("You fell on the first column.");
    if (!game.score.won)
        return tr("Best distance: %1 of %2 columns").arg(game.bestDistance).arg(game.trail.length);
    const bool invites = game.day && !game.isPractice && ranking.entries.size() < 2;
    const QString invitation =
        tr("%1 ranks your friends' results").arg(KeyMap::nameOf(QKeySequence::Paste));
    return Texts::facts({honours.nextMedal ? Texts::nextMedal(*honours.nextMedal) : QString(),
                         invites ? invitation : QString()});
}

#include "moc_resultpanel.cpp"
