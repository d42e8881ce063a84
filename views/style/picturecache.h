#pragma once

#include <QMap>
#include <QPainter>

/// Keeps vector drawings as pixmaps, at the size last asked for. Not QPixmapCache, whose clean-up
/// timer would wake an idle game.
template <typename Key>
class PictureCache
{
public:
    template <typename Paint>
    const QPixmap &get(Key key, QSize size, qreal pixelRatio, Paint paint)
    {
        QPixmap &pixmap = m_pixmaps[key];
        if (pixmap.size() == size * pixelRatio && pixmap.devicePixelRatio() == pixelRatio)
            return pixmap;
        pixmap = QPixmap(size * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
        return pixmap;
    }

private:
    QMap<Key, QPixmap> m_pixmaps;
};
