#include "views/messages/messages.h"

#include "views/pagestack.h"

#include <QEvent>
#include <QVBoxLayout>

#include <utility>

using namespace Qt::StringLiterals;

Messages::Messages(PageStack &pages)
    : QFrame(pages.parentWidget())
    , m_pages(pages)
    , m_message(new Notice)
    , m_problem(new Notice)
{
    setFrameShape(StyledPanel);
    m_message->setProperty("textStyle", u"pill"_s);
    m_problem->setProperty("textStyle", u"small"_s);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(14, 4, 14, 4);
    column->setSpacing(2);
    for (Notice *notice : {m_message, m_problem}) {
        notice->wrap();
        column->addWidget(notice);
    }
    hide();

    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, &Messages::mentionWait);
    connect(&pages, &PageStack::messageOutdated, this, &Messages::dismiss);
    connect(&pages, &PageStack::shown, this, &Messages::arrange);
    pages.installEventFilter(this);
    installEventFilter(this);
}

void Messages::showError(Error error)
{
    m_message->showError(error);
    arrange();
}

void Messages::showWarning(const Wording &warning)
{
    m_message->showMessage(warning, Notice::Tone::Error);
    arrange();
}

void Messages::showReport(const Wording &report)
{
    m_message->showMessage(report, Notice::Tone::Success);
    arrange();
}

void Messages::dismiss()
{
    m_message->dismiss();
    arrange();
}

void Messages::setFallbackNote(const Wording &note)
{
    m_fallbackNote = note;
    showProblem({});
}

void Messages::showProblem(const Wording &problem)
{
    if (problem || m_fallbackNote)
        m_problem->showMessage(problem ? problem : m_fallbackNote, Notice::Tone::Error);
    else
        m_problem->dismiss();
    arrange();
}

void Messages::showWork(const Wording &caption, const QFuture<void> &future)
{
    workBar().showWork(caption, future);
}

void Messages::setWaiting(bool waiting)
{
    if (std::exchange(m_isWaiting, waiting) == waiting)
        return;
    waiting ? m_patience.start() : m_patience.stop();
    if (m_workBar)
        m_workBar->setWait(WorkBar::Wait::None);
}

void Messages::setUpgrading(bool upgrading)
{
    m_isUpgrading = upgrading;
    if (m_isWaiting && !m_patience.isActive())
        mentionWait();
}

void Messages::mentionWait()
{
    workBar().setWait(m_isUpgrading ? WorkBar::Wait::ForUpgrade : WorkBar::Wait::ForAnswer);
}

WorkBar &Messages::workBar()
{
    if (!m_workBar) {
        m_workBar = new WorkBar;
        layout()->addWidget(m_workBar);
        connect(m_workBar, &WorkBar::changed, this, &Messages::arrange);
    }
    return *m_workBar;
}

/// A click puts the card's words away, in case they cover what the player wants to see.
void Messages::mousePressEvent(QMouseEvent * /*event*/)
{
    (m_message->isHidden() ? m_problem : m_message)->dismiss();
    arrange();
}

bool Messages::eventFilter(QObject *watched, QEvent *event)
{
    // Queued, because the page has yet to lay itself out.
    if (event->type() == (watched == this ? QEvent::LayoutRequest : QEvent::Resize))
        QMetaObject::invokeMethod(this, &Messages::arrange, Qt::QueuedConnection);
    return false;
}

void Messages::arrange()
{
    m_message->setHidden(m_message->text().isEmpty());
    m_problem->setHidden(m_problem->text().isEmpty() || !m_message->isHidden());
    if (layout()->isEmpty())
        return hide();
    ensurePolished();
    const int width = std::min(layout()->totalSizeHint().width(), m_pages.width() - Scale::of(20));
    const int height =
        hasHeightForWidth() ? heightForWidth(width) : layout()->totalSizeHint().height();
    setGeometry((m_pages.width() - width) / 2, m_pages.top().placeForMessages(height), width,
                height);
    show();
}

#include "moc_messages.cpp"
