#include "views/start/startpage.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"
#include "ui_startpage.h"
#include "views/input/pastes.h"
#include "views/style/gamestyle.h"
#include "views/widgets/retranslate.h"

StartPage::StartPage(const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::StartPage>())
    , m_preview(new BridgeTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->board->setModel(*m_preview);
    m_ui->board->makeDecorative();
    m_ui->dailyCard->setActions(actions);
    passOnPastes(m_ui->lengthBox, PasteKind::Number, actions.paste);
    m_ui->codeButton->setAction(actions.code);
    m_ui->friendsButton->setAction(actions.friends);
    m_ui->championButton->setAction(actions.lastWeek);
    m_ui->soundButton->setDefaultAction(actions.sound);
    m_ui->partyButton->setAction(actions.party);
    m_ui->recordsButton->setAction(actions.records);

    const auto submit = [this] { emit startRequested(m_ui->lengthBox->text()); };
    connect(m_ui->startButton, &QPushButton::clicked, this, submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &StartPage::preview);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &StartPage::lengthTyped);
    connect(m_ui->lengthBox, &LengthSpinBox::mistyped, this,
            [this] { showLengthError(Errors::BadLength); });
    connect(m_ui->resumeButton, &QPushButton::clicked, this,
            [this] { emit resumeRequested(m_unfinished->id); });
    onLanguageChange(this, [this] { refresh(); });
    refresh();
}

StartPage::~StartPage() = default;

/// In the sky, under the greeting.
int StartPage::placeForMessages(int messagesHeight) const
{
    return m_ui->board->placeInSky(Scale::of(100), messagesHeight);
}

void StartPage::setLength(int length)
{
    m_ui->lengthBox->setValue(length);
    m_ui->lengthBox->selectAll();
    preview(length);
    m_ui->board->paintAhead(parentWidget()->size());
}

void StartPage::setAchievements(const std::optional<Achievements> &achievements)
{
    m_ui->dailyCard->present(achievements);
    m_nextMedal = achievements ? achievements->nextMedal() : std::nullopt;
    refresh();
}

void StartPage::setLastWeek(const League &league)
{
    m_lastWeek = league;
    showChampion();
}

void StartPage::showChampion()
{
    m_ui->championButton->say(m_lastWeek ? RankingTexts::lastWeek(*m_lastWeek) : QString());
}

void StartPage::setUnfinished(const std::optional<Snapshot> &game)
{
    m_unfinished = game;
    showUnfinished();
}

void StartPage::showUnfinished()
{
    m_ui->resumeButton->setVisible(m_unfinished.has_value());
    if (m_unfinished)
        m_ui->resumeButton->setText(
            Texts::facts({tr("Resume the game"), Texts::length(m_unfinished->trail.length)}));
}

void StartPage::refuseLength(Error error)
{
    showLengthError(error);
    takeFocus();
}

/// In the place of the two hints, so nothing moves.
void StartPage::showLengthError(Error error)
{
    GameStyle::markInvalid(*m_ui->lengthBox, true);
    m_ui->underLength->setCurrentWidget(m_ui->lengthError);
    m_ui->lengthError->showError(error);
    emit messageOutdated();
}

void StartPage::takeFocus()
{
    m_ui->lengthBox->setFocus();
    m_ui->lengthBox->selectAll();
}

void StartPage::refresh()
{
    m_ui->retranslateUi(this);
    showChampion();
    showUnfinished();
    m_ui->logo->setText(Texts::title());
    m_ui->greeting->setText(Texts::greeting());
    m_ui->lengthPrompt->setText(Texts::lengthPrompt());
    m_ui->toBeat->setText(Texts::facts(
        {tr("3 to 20 columns"), m_nextMedal ? Texts::nextMedal(*m_nextMedal) : QString()}));
}

void StartPage::preview(int length)
{
    m_preview->setTrail({length});
    emit messageOutdated();
    GameStyle::markInvalid(*m_ui->lengthBox, false);
    m_ui->underLength->setCurrentWidget(m_ui->hints);
}

#include "moc_startpage.cpp"
