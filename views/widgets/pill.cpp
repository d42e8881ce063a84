#include "views/widgets/pill.h"

#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QEvent>
#include <QPainter>

#include <utility>

using namespace Qt::StringLiterals;

Pill::Pill(QWidget *parent)
    : FittedLabel(parent)
{
    setProperty("textStyle", u"strong"_s);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pill::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

void Pill::say(const QString &text)
{
    setText(text);
    setHidden(text.isEmpty());
}

void Pill::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        setContentsMargins(QMargins(11, 4, 11, 4) * Scale::factor());
    FittedLabel::changeEvent(event);
}

void Pill::paintEvent(QPaintEvent * /*event*/)
{
    const bool plain = m_tone == Tone::Plain;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plain                  ? palette().base()
                     : m_tone == Tone::Slip ? Colors::brokenTile
                                            : Colors::ink);
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(plain ? palette().color(QPalette::Text) : Colors::mark);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

#include "moc_pill.cpp"
