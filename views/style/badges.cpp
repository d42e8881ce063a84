#include "views/style/badges.h"

#include "views/style/colors.h"

#include <QPainter>

void Badges::paintMedal(QPainter &painter, const QRectF &square)
{
    const qreal radius = square.width() / 2;
    const QColor bronze(0x9a, 0x62, 0x00);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(bronze, radius * 0.1));
    painter.setBrush(Colors::gold);
    painter.drawEllipse(square.center(), radius * 0.95, radius * 0.95);
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star.append(
            square.center()
            + QLineF::fromPolar(radius * (corner % 2 == 0 ? 0.66 : 0.29), 90 + 36 * corner).p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(bronze);
    painter.drawPolygon(star);
}
