#include "views/start/startpage.h"

#include "model/text/texts.h"
#include "ui_startpage.h"
#include "views/style/gamestyle.h"
#include "views/widgets/retranslate.h"

#include <QClipboard>
#include <QKeyEvent>

StartPage::StartPage(const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::StartPage>())
    , m_preview(new BridgeTableModel(this))
{
    m_ui->setupUi(this);
    m_ui->board->setModel(*m_preview);
    m_ui->board->makeDecorative();
    m_ui->dailyCard->setActions(actions);
    m_ui->lengthBox->installEventFilter(this);
    m_ui->codeButton->setAction(actions.code);
    m_ui->partyButton->setAction(actions.party);
    m_ui->recordsButton->setAction(actions.records);

    connect(m_ui->startButton, &QPushButton::clicked, this, &StartPage::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &StartPage::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &StartPage::preview);
    connect(m_ui->lengthBox, &LengthSpinBox::stepRefused, this,
            [this] { showError(Error::BadLength); });
    onLanguageChange(this, [this] { retranslate(); });
    retranslate();
}

StartPage::~StartPage() = default;

std::optional<int> StartPage::length() const
{
    return m_ui->lengthBox->length();
}

void StartPage::setLength(int length)
{
    m_ui->lengthBox->setValue(length);
    preview(length);
}

void StartPage::setStanding(const std::optional<Standing> &standing)
{
    m_ui->dailyCard->present(standing);
    m_longestPerfect = standing ? standing->longestPerfect : std::nullopt;
    retranslate();
}

void StartPage::showError(Error error)
{
    if (error == Error::BadLength) {
        GameStyle::markInvalid(*m_ui->lengthBox, true);
        takeFocus();
    }
    m_ui->notice->showError(error);
}

void StartPage::takeFocus()
{
    m_ui->lengthBox->setFocus();
    m_ui->lengthBox->selectAll();
}

bool StartPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    return event->type() == QEvent::KeyPress && takePaste(*static_cast<QKeyEvent *>(event));
}

void StartPage::keyPressEvent(QKeyEvent *event)
{
    if (!takePaste(*event))
        Page::keyPressEvent(event);
}

/// What is too short for a code is left to the length's field.
bool StartPage::takePaste(const QKeyEvent &event)
{
    constexpr int shortestCode = 8;
    const QString text =
        event.matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : QString();
    if (text.trimmed().size() < shortestCode)
        return false;
    try {
        emit resultPasted(SharedResult::parse(text));
    } catch (const InvalidInput &invalid) {
        showError(invalid.error());
    }
    return true;
}

void StartPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->greeting->setText(Texts::greeting());
    m_ui->lengthPrompt->setText(Texts::lengthPrompt());
    m_ui->toBeat->setText(Texts::facts(
        {tr("3 to 20 columns"),
         m_longestPerfect ? tr("Your longest with perfect memory: %1").arg(*m_longestPerfect)
                          : QString()}));
}

void StartPage::preview(int length)
{
    m_preview->setTrail({length});
    m_ui->notice->dismiss();
    GameStyle::markInvalid(*m_ui->lengthBox, false);
}

void StartPage::submit()
{
    if (const auto typed = length())
        emit startRequested(*typed);
    else
        showError(Error::BadLength);
}
