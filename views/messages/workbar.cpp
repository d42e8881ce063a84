#include "views/messages/workbar.h"

#include "ui_workbar.h"
#include "views/input/inputfilter.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

WorkBar::WorkBar(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::WorkBar>())
{
    m_ui->setupUi(this);
    InputFilter::exempt(*m_ui->cancelButton);
    connect(m_ui->cancelButton, &QPushButton::clicked, &m_watcher, &QFutureWatcherBase::cancel);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_ui->workProgress,
            &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_work = nullptr;
        refresh();
    });
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        refresh();
    });
}

WorkBar::~WorkBar() = default;

void WorkBar::setWait(Wait wait)
{
    m_wait = wait;
    refresh();
}

void WorkBar::showWork(const Wording &caption, const QFuture<void> &future)
{
    m_work = caption;
    refresh();
    m_ui->workProgress->setValue(0);
    m_watcher.setFuture(future);
}

QString WorkBar::caption() const
{
    if (m_work)
        return m_work();
    switch (m_wait) {
    case Wait::None:
        return {};
    case Wait::ForAnswer:
        return tr("One moment…");
    case Wait::ForUpgrade:
        return tr("Upgrading the records for this version…");
    }
    Q_UNREACHABLE();
}

void WorkBar::refresh()
{
    const QString text = caption();
    if (!text.isEmpty() && text != m_ui->workLabel->text())
        announce(*this, text);
    m_ui->workLabel->setText(text);
    // A bar without a range keeps moving.
    m_ui->workProgress->setMaximum(m_work || text.isEmpty() ? 100 : 0);
    if (!m_work && m_ui->cancelButton->hasFocus())
        focusPreviousChild();
    m_ui->cancelButton->setVisible(m_work != nullptr);
    setHidden(text.isEmpty());
    emit changed();
}

#include "moc_workbar.cpp"
