#include "views/game/textmaplabel.h"

#include "model/text/textmap.h"

#include <utility>

using namespace Qt::StringLiterals;

TextMapLabel::TextMapLabel(QWidget *parent)
    : FittedLabel(parent)
{
    setProperty("textStyle", u"map"_s);
    setTextFormat(Qt::PlainText);
}

void TextMapLabel::present(const Trail &trail)
{
    if (std::exchange(m_length, trail.length) != trail.length)
        fitTo(textMap({trail.length, QList<Lane>(trail.length, Lane::Up)}));
    setText(textMap(trail));
}

#include "moc_textmaplabel.cpp"
