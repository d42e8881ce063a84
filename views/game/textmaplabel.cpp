#include "views/game/textmaplabel.h"

#include "model/text/textmap.h"

#include <QPainter>

#include <utility>

using namespace Qt::StringLiterals;

TextMapLabel::TextMapLabel(QWidget *parent)
    : FittedLabel(parent)
{
    setProperty("textStyle", u"map"_s);
    setTextFormat(Qt::PlainText);
    setContentsMargins(10, 3, 10, 3);
}

void TextMapLabel::present(const Trail &trail)
{
    if (std::exchange(m_length, trail.length) != trail.length)
        fitTo(textMap({trail.length, QList<Lane>(trail.length, Lane::Up)}));
    setText(textMap(trail));
}

void TextMapLabel::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(rect(), 6, 6);
    painter.end();
    QLabel::paintEvent(event);
}
