#include "views/widgets/rowdelegate.h"

#include "views/style/scale.h"

#include <QPainter>

RowDelegate::Row::Row(QPainter &painter, const QStyleOptionViewItem &option)
    : m_painter(painter)
    , m_option(option)
    , m_room(option.rect.adjusted(Scale::of(8), 0, -Scale::of(4), 0))
{
}

QRectF RowDelegate::Row::take(qreal width)
{
    const QRectF part(m_room.topLeft(), QSizeF(width, m_room.height()));
    m_room.setLeft(part.right());
    return part;
}

void RowDelegate::Row::write(const QString &text, qreal width, QPalette::ColorRole color)
{
    const int room = qRound(width) - Scale::of(6);
    QFont font = m_option.font;
    while (QFontMetrics(font).horizontalAdvance(text) > room && font.pixelSize() > Scale::of(11))
        font.setPixelSize(font.pixelSize() - 1);
    m_painter.setFont(font);
    m_painter.setPen(palette().color(color));
    m_painter.drawText(take(width), Qt::AlignVCenter,
                       QFontMetrics(font).elidedText(text, Qt::ElideRight, room));
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                        const QModelIndex &index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setPen(QPen(option.palette.highlight(), Scale::of(1)));
        painter->setBrush(option.palette.alternateBase());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), Scale::of(5),
                                 Scale::of(5));
    }
    Row row(*painter, option);
    paintRow(row, index);
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, option.fontMetrics.height() + Scale::of(8)};
}

#include "moc_rowdelegate.cpp"
