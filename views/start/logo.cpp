#include "views/start/logo.h"

#include "views/style/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace {

QPixmap filled(const QPainterPath &shape, const QBrush &brush, qreal pixelRatio)
{
    QPixmap picture((shape.boundingRect().size() * pixelRatio).toSize() + QSize(1, 1));
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-shape.boundingRect().topLeft());
    painter.fillPath(shape, brush);
    return picture;
}

} // namespace

/// Drawn as a path, so that no font of this size has to be loaded before the first frame.
void Logo::paintEvent(QPaintEvent * /*event*/)
{
    QPainterPath letters;
    letters.addText({}, font(), text());
    const QRectF bounds = letters.boundingRect();
    const qreal scale = height() * 0.72 / std::max(bounds.height(), 1.0);
    letters = QTransform(scale, 0, -0.12 * scale, scale, width() / 2.0, height() * 0.46)
                  .map(letters.translated(-bounds.center()));

    // The outline is the letters stamped round a circle. Stroking them takes ten times as long.
    const QPixmap stamp = filled(letters, Colors::ink, devicePixelRatio());
    const QPointF corner = letters.boundingRect().topLeft();
    const qreal rim = height() * 0.075;
    QPainter painter(this);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const QPointF shift = QLineF::fromPolar(rim, degrees).p2();
        painter.drawPixmap(corner + shift, stamp);
        painter.drawPixmap(corner + shift + QPointF(0, rim * 0.9), stamp); // Its shadow.
    }
    QLinearGradient shine(0, height() * 0.3, 0, height() * 0.75);
    shine.setStops({{0, Colors::mark}, {1, Colors::gold}});
    painter.drawPixmap(corner, filled(letters, shine, devicePixelRatio()));
}

#include "moc_logo.cpp"
