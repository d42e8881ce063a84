#include "views/records/slipchart.h"

#include "model/records/records.h"
#include "views/style/colors.h"

#include <QPainter>

#include <algorithm>

using namespace Qt::StringLiterals;

SlipChart::SlipChart(QWidget *parent)
    : QWidget(parent)
{
    setProperty("textStyle", u"small"_s);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void SlipChart::setSlips(const QList<int> &slips)
{
    m_slips = slips;
    update();
}

void SlipChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, palette().brush(Colors::border));
    if (m_slips.isEmpty())
        return;
    constexpr qreal stub = 3; // So that a game without a slip still shows.
    const qreal slot = qreal(width()) / Records::recentGameCount;
    const qreal textHeight = fontMetrics().height();
    const qreal perSlip =
        (height() - 2 - textHeight - stub) / std::max(3, std::ranges::max(m_slips));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int game = 0; game < m_slips.size(); ++game) {
        const int slips = m_slips[game];
        const qreal barHeight = stub + slips * perSlip;
        const QRectF column(game * slot, height() - 2 - barHeight, slot, barHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().brush(slips == 0 ? Colors::success : Colors::error));
        painter.drawRoundedRect(column.adjusted(3, 0, -3, 0), 2, 2);
        painter.setPen(palette().color(Colors::muted));
        painter.drawText(QRectF(column.left(), column.top() - textHeight, slot, textHeight),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(slips));
    }
}
