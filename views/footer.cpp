#include "views/footer.h"

#include "ui_workbar.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

#include <QHBoxLayout>

using namespace Qt::StringLiterals;

Footer::Footer(QWidget *parent)
    : QWidget(parent)
    , m_message(new Notice)
    , m_problem(new Notice)
{
    m_message->setProperty("textStyle", u"strong"_s);
    m_problem->setProperty("textStyle", u"small"_s);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->reserveLines(2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 12, 0);
    row->addWidget(m_message, 1);
    row->addWidget(m_problem, 1);
    showOneNotice();
}

Footer::~Footer() = default;

void Footer::showError(Error error)
{
    m_message->showError(error);
    showOneNotice();
}

void Footer::showReport(const Notice::Wording &report)
{
    m_message->showMessage(report, Notice::Tone::Success);
    showOneNotice();
}

void Footer::dismiss()
{
    m_message->dismiss();
    showOneNotice();
}

void Footer::showOneNotice()
{
    m_message->setHidden(m_message->text().isEmpty());
    m_problem->setHidden(!m_message->isHidden());
}

void Footer::setFallbackNote(const Notice::Wording &note)
{
    m_fallbackNote = note;
    showProblem(std::nullopt);
}

void Footer::showProblem(const std::optional<StoreProblem> &problem)
{
    if (problem)
        m_problem->showMessage([problem] { return problem->text(); }, Notice::Tone::Error);
    else if (m_fallbackNote)
        m_problem->showMessage(m_fallbackNote, Notice::Tone::Error);
    else
        m_problem->dismiss();
}

void Footer::showWork(Work work, const QFuture<void> &future)
{
    if (!m_workBar)
        buildWorkBar();
    m_work = work;
    retranslateWork();
    m_ui->workProgress->setValue(0);
    m_watcher.setFuture(future);
    m_workBar->show();
    announce(*this, m_ui->workLabel->text());
}

void Footer::endWork()
{
    if (m_ui->cancelButton->hasFocus())
        focusPreviousChild();
    m_workBar->hide();
}

void Footer::buildWorkBar()
{
    m_workBar = new QWidget(this);
    m_ui = std::make_unique<Ui::WorkBar>();
    m_ui->setupUi(m_workBar);
    layout()->addWidget(m_workBar);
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
