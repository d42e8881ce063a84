#include "views/widgets/daygrid.h"

#include "model/items/daymodel.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/picturecache.h"
#include "views/style/scale.h"

#include <QPainter>

namespace {

class DayDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QVariant state = index.data(DayModel::StateRole);
        const bool today = index.data(DayModel::TodayRole).toBool();
        const QRectF cell = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        paintGround(*painter, cell, option);
        // The number and the badge stand side by side, as one group.
        const int side =
            qRound(std::min({cell.height() * 0.8, cell.width() * 0.46, 26 * Scale::factor()}));
        const QPoint corner = (cell.center() - QPointF(0, side / 2.0)).toPoint();
        if (state.isValid())
            paintBadge(*painter, {corner, QSize(side, side)}, state.value<DayState>(),
                       option.palette);
        QFont font = option.font;
        font.setUnderline(today);
        painter->setFont(font);
        painter->setPen(option.palette.color(today             ? QPalette::Link
                                             : state.isValid() ? QPalette::Text
                                                               : Colors::muted));
        painter->drawText(cell.adjusted(0, 0, -cell.width() / 2 - Scale::of(3), 0),
                          Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return option.rect.size(); // The headers size the cells.
    }

private:
    void paintBadge(QPainter &painter, const QRect &square, DayState state,
                    const QPalette &palette) const
    {
        const auto draw = [&](QPainter &badge) {
            Badges::paintDay(badge, QRect(QPoint(), square.size()), state, palette);
        };
        painter.drawPixmap(square.topLeft(),
                           m_badges.get({state, Colors::isDark(palette)}, square.size(),
                                        painter.device()->devicePixelRatio(), draw));
    }

    static void paintGround(QPainter &painter, const QRectF &cell,
                            const QStyleOptionViewItem &option)
    {
        if (!option.state.testFlag(QStyle::State_Selected))
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.state.testFlag(QStyle::State_HasFocus)
                           ? QPen(option.palette.highlight(), Scale::of(2))
                           : QPen(Qt::NoPen));
        painter.setBrush(option.palette.alternateBase());
        painter.drawRoundedRect(cell, Scale::of(6), Scale::of(6));
    }

    mutable PictureCache<std::pair<DayState, bool>> m_badges; ///< For each state, light or dark.
};

} // namespace

DayGrid::DayGrid(QWidget *parent)
    : PlainTable(parent)
{
    setItemDelegate(new DayDelegate(this));
}

QModelIndex DayGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QDate day = currentIndex().data(DayModel::DateRole).toDate();
    const QMap<CursorAction, QDate> targets = {
        {MoveLeft, day.addDays(-1)},     {MoveRight, day.addDays(1)},
        {MoveUp, day.addDays(-7)},       {MoveDown, day.addDays(7)},
        {MovePageUp, day.addMonths(-1)}, {MovePageDown, day.addMonths(1)}};
    if (!day.isValid() || !targets.contains(action))
        return PlainTable::moveCursor(action, modifiers);
    emit dayWanted(targets[action]);
    return currentIndex();
}

#include "moc_daygrid.cpp"
