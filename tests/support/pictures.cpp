#include "tests/support/pictures.h"

#include <QDir>
#include <QPainter>
#include <QTest>

namespace {

// Another Qt or FreeType shades edges differently, and may move them by a pixel.
constexpr int shift = 1;
constexpr int shade = 28;
constexpr int blockSide = 16;
constexpr int mostStraysInABlock = 12;

/// Whether each channel of `color` lies among those of the pixels around (x, y).
bool isFoundNear(QRgb color, const QImage &picture, int x, int y)
{
    for (const int channel : {0, 8, 16}) {
        int least = 255;
        int most = 0;
        for (int row = qMax(0, y - shift); row <= y + shift && row < picture.height(); ++row) {
            for (int column = qMax(0, x - shift); column <= x + shift && column < picture.width();
                 ++column) {
                const int value = static_cast<int>(picture.pixel(column, row) >> channel & 0xff);
                least = qMin(least, value);
                most = qMax(most, value);
            }
        }
        const int value = static_cast<int>(color >> channel & 0xff);
        if (value < least - shade || value > most + shade)
            return false;
    }
    return true;
}

bool areAlike(QRgb one, QRgb other)
{
    return one == other
           || (qAbs(qRed(one) - qRed(other)) <= shade && qAbs(qGreen(one) - qGreen(other)) <= shade
               && qAbs(qBlue(one) - qBlue(other)) <= shade);
}

/// The pixels of either picture that the other has nothing like.
QList<QPoint> straysBetween(const QImage &one, const QImage &other)
{
    QList<QPoint> strays;
    for (int y = 0; y < one.height(); ++y) {
        const auto *ones = reinterpret_cast<const QRgb *>(one.constScanLine(y));
        const auto *others = reinterpret_cast<const QRgb *>(other.constScanLine(y));
        for (int x = 0, width = one.width(); x < width; ++x) {
            if (!areAlike(ones[x], others[x])
                && !(isFoundNear(ones[x], other, x, y) && isFoundNear(others[x], one, x, y)))
                strays.append({x, y});
        }
    }
    return strays;
}

int mostInOneBlock(const QList<QPoint> &strays)
{
    QHash<std::pair<int, int>, int> inBlock;
    int most = 0;
    for (const QPoint stray : strays)
        most = qMax(most, ++inBlock[{stray.x() / blockSide, stray.y() / blockSide}]);
    return most;
}

QImage marked(QImage picture, const QList<QPoint> &strays)
{
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), QColor(255, 255, 255, 200));
    painter.setPen(Qt::red);
    painter.drawPoints(QPolygon(strays));
    return picture;
}

} // namespace

bool Pictures::areBeingAccepted()
{
    return qEnvironmentVariableIsSet("ACCEPT_PICTURES");
}

QString Pictures::outputFolder()
{
    QString folder = BUILD_DIR "/pictures";
    QDir().mkpath(folder);
    return folder;
}

void Pictures::compare(const QImage &actual, const QImage &expected, const QString &name)
{
    const QImage seen = actual.convertToFormat(QImage::Format_RGB32);
    const bool isOfItsSize = actual.size() == expected.size();
    const QList<QPoint> strays =
        isOfItsSize ? straysBetween(seen, expected.convertToFormat(QImage::Format_RGB32))
                    : QList<QPoint>();
    if (isOfItsSize && mostInOneBlock(strays) <= mostStraysInABlock)
        return;
    const QString stem = outputFolder() + '/' + name;
    expected.save(stem + "-expected.png");
    actual.save(stem + "-actual.png");
    marked(seen, strays).save(stem + "-difference.png");
    QFAIL(qPrintable("Look at " + stem + "-{expected,actual,difference}.png. If the change is "
                     + "meant, scripts/pictures accepts it."));
}

void Pictures::verify(const QImage &actual, const QString &path)
{
    const QFileInfo file(SOURCE_DIR "/" + path);
    if (areBeingAccepted())
        QVERIFY(actual.convertToFormat(QImage::Format_RGB32).save(file.filePath()));
    compare(actual, QImage(file.filePath()), file.baseName());
}

QImage Pictures::sheetOf(const QList<QImage> &pictures)
{
    const QSize cell = pictures.first().size() + QSize(4, 4);
    QImage sheet(2 * cell.width(), static_cast<int>(pictures.size() + 1) / 2 * cell.height(),
                 QImage::Format_RGB32);
    sheet.fill(Qt::gray);
    QPainter painter(&sheet);
    for (int place = 0; place < pictures.size(); ++place)
        painter.drawImage(place % 2 * cell.width() + 2, place / 2 * cell.height() + 2,
                          pictures.at(place));
    return sheet;
}
