#include "views/footer.h"

#include "ui_workbar.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

using namespace Qt::StringLiterals;

Footer::Footer(QWidget *parent)
    : QStackedWidget(parent)
    , m_notice(new Notice)
{
    m_notice->setProperty("textStyle", u"small"_s);
    m_notice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notice->reserveLines(2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addWidget(m_notice);
}

Footer::~Footer() = default;

void Footer::setFallbackNote(const Notice::Wording &note)
{
    m_fallbackNote = note;
    showProblem(std::nullopt);
}

void Footer::showProblem(const std::optional<StoreProblem> &problem)
{
    if (problem)
        m_notice->showMessage([problem] { return problem->text(); }, Notice::Tone::Error);
    else if (m_fallbackNote)
        m_notice->showMessage(m_fallbackNote, Notice::Tone::Error);
    else
        m_notice->dismiss();
}

void Footer::showWork(Work work, const QFuture<void> &future)
{
    if (!m_workBar)
        buildWorkBar();
    m_work = work;
    retranslateWork();
    m_ui->workProgress->setValue(0);
    m_watcher.setFuture(future);
    setCurrentWidget(m_workBar);
    announce(*this, m_ui->workLabel->text());
}

void Footer::endWork()
{
    if (m_ui->cancelButton->hasFocus())
        focusPreviousChild();
    setCurrentWidget(m_notice);
}

void Footer::buildWorkBar()
{
    m_workBar = new QWidget(this);
    m_ui = std::make_unique<Ui::WorkBar>();
    m_ui->setupUi(m_workBar);
    addWidget(m_workBar);
    connect(m_ui->cancelButton, &QPushButton::clicked, &m_watcher, &QFutureWatcherBase::cancel);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_ui->workProgress,
            &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Footer::endWork);
    onLanguageChange(this, [this] { retranslateWork(); });
}

void Footer::retranslateWork()
{
    m_ui->retranslateUi(m_workBar);
    const QStringList labels = {tr("Importing records…"), tr("Exporting records…"),
                                tr("Rescuing records…")};
    m_ui->workLabel->setText(labels.at(static_cast<int>(m_work)));
}
