#include "views/widgets/fittedlabel.h"

#include <QEvent>

void FittedLabel::fitTo(const QString &longest)
{
    ensurePolished();
    m_longest = longest;
    const QString shown = text();
    setText(longest);
    setMinimumSize(0, 0); // Reset first, because the size hint is never less than the minimum.
    setFixedSize(sizeHint());
    setText(shown);
}

void FittedLabel::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange && !m_longest.isEmpty())
        fitTo(m_longest);
}

#include "moc_fittedlabel.cpp"
