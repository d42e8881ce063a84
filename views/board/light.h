#pragma once

#include <QColor>

/// The colours of the landscape, by day or by night.
struct Light
{
    static const Light &of(bool night);

    QColor zenith, horizon, orb, cloud, peaks, snow, hills;
    QColor haze, deep, water, glint;
    QColor rock, shade, grass, pine, path;
};
