#include "views/friends/championbutton.h"

#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

using namespace Qt::StringLiterals;

void ChampionButton::say(const QString &text)
{
    m_text = text;
    setText(QString(text).replace(u'&', "&&"_L1)); // A single & in a name would set a shortcut.
    setHidden(text.isEmpty());
}

QSize ChampionButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_text) + Scale::of(58), Scale::of(32)};
}

void ChampionButton::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF pill = QRectF(rect()).adjusted(2, 2, -2, -2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(Colors::ink, Scale::of(2.5)) : QPen(Colors::gold.darker(140)));
    painter.setBrush(Colors::gold.lighter(isDown() ? 110 : underMouse() ? 135 : 125));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    const qreal side = Scale::of(20);
    Badges::paintCrown(painter, {pill.left() + Scale::of(11), (height() - side) / 2, side, side});
    painter.setPen(Colors::ink);
    painter.drawText(pill.adjusted(Scale::of(37), 0, 0, 0), Qt::AlignVCenter | Qt::AlignAbsolute,
                     m_text);
}

#include "moc_championbutton.cpp"
