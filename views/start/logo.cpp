#include "views/start/logo.h"

#include "views/style/colors.h"

#include <QPainter>
#include <QPainterPath>

/// Drawn as a path, so that no font of this size has to be loaded before the first frame.
void Logo::paintEvent(QPaintEvent * /*event*/)
{
    QPainterPath letters;
    letters.addText({}, font(), text());
    const QRectF bounds = letters.boundingRect();
    const qreal scale = height() * 0.72 / std::max(bounds.height(), 1.0);
    const qreal rim = height() * 0.15;
    letters = QTransform(scale, 0, -0.12 * scale, scale, width() / 2.0, height() * 0.46)
                  .map(letters.translated(-bounds.center()));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath outline =
        QPainterPathStroker(QPen(Colors::ink, rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
            .createStroke(letters);
    painter.fillPath(outline.translated(0, rim * 0.45), Colors::ink);
    painter.fillPath(outline, Colors::ink);
    QLinearGradient shine(0, height() * 0.3, 0, height() * 0.75);
    shine.setStops({{0, Colors::mark}, {1, Colors::gold}});
    painter.fillPath(letters, shine);
}
