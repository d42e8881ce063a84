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

    connect(m_ui->startButton, &QPushButton::clicked, this, &StartPage::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &StartPage::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &StartPage::preview);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &StartPage::lengthTyped);
    connect(m_ui->lengthBox, &LengthSpinBox::stepRefused, this, &StartPage::refuseLength);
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

void StartPage::refuseLength()
{
    GameStyle::markInvalid(*m_ui->lengthBox, true);
    takeFocus();
    emit mistakeMade(Errors::BadLength);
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
}

void StartPage::submit()
{
    if (const auto typed = m_ui->lengthBox->length())
        emit startRequested(*typed);
    else
        refuseLength();
}

#include "moc_startpage.cpp"
