#include "views/style/scale.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QWidget>

#include <algorithm>

namespace {

constexpr QSize usualSize(960, 600);
constexpr QSize tightestSize(800, 520); // Every page and dialog fits in this.
constexpr int smallestTextSize = 11;

int textSizeThatFills(QSize window, QSize design)
{
    return std::min(window.width() * Scale::designTextSize / design.width(),
                    window.height() * Scale::designTextSize / design.height());
}

template <typename Value>
Value firstSeen(QObject &object, const char *name, const Value &now)
{
    if (!object.property(name).isValid())
        object.setProperty(name, QVariant::fromValue(now));
    return object.property(name).value<Value>();
}

void scaleLayout(QLayout &layout)
{
    if (!qobject_cast<QBoxLayout *>(&layout) && !qobject_cast<QGridLayout *>(&layout))
        return;
    for (QLayout *inner : layout.findChildren<QLayout *>(QString(), Qt::FindDirectChildrenOnly))
        scaleLayout(*inner); // First, since it may inherit the spacing.
    layout.setContentsMargins(firstSeen(layout, "designMargins", layout.contentsMargins())
                              * Scale::factor());
    if (const int spacing = firstSeen(layout, "designSpacing", layout.spacing()); spacing > 0)
        layout.setSpacing(Scale::of(spacing));
}

} // namespace

int Scale::textSizeFor(QSize window, int preferred)
{
    const int wanted = std::max({preferred, designTextSize, textSizeThatFills(window, usualSize)});
    return std::max(smallestTextSize, std::min(wanted, textSizeThatFills(window, tightestSize)));
}

QSize Scale::smallestWindow()
{
    return tightestSize * smallestTextSize / designTextSize;
}

QSize Scale::usualWindow(int preferredTextSize)
{
    return usualSize * std::max(preferredTextSize, designTextSize) / designTextSize;
}

QRect Scale::keptOnScreen(const QRect &window, const QRect &screen)
{
    // The frame's size is not known before the window is shown.
    const QRect room = screen.marginsRemoved({4, 32, 4, 4});
    const QSize size = window.size().boundedTo(room.size());
    return {QPoint(std::clamp(window.x(), room.x(), room.x() + room.width() - size.width()),
                   std::clamp(window.y(), room.y(), room.y() + room.height() - size.height())),
            size};
}

qreal Scale::factor()
{
    const int size = QApplication::font().pixelSize();
    return size > 0 ? qreal(size) / designTextSize : 1;
}

int Scale::of(qreal length)
{
    return qRound(length * factor());
}

void Scale::apply(QWidget &widget)
{
    if (widget.layout())
        scaleLayout(*widget.layout());
    if (widget.isWindow())
        return;
    if (const QSize least = firstSeen(widget, "designMinimum", widget.minimumSize());
        !least.isNull())
        widget.setMinimumSize(least * factor());
    if (const int most = firstSeen(widget, "designMaximum", widget.maximumHeight());
        most < QWIDGETSIZE_MAX)
        widget.setMaximumHeight(of(most));
}
