#include "views/records/historydelegate.h"

#include "model/items/historyroles.h"
#include "model/rules/trail.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QMouseEvent>

namespace {

int linkWidth()
{
    return Scale::of(84);
}

} // namespace

bool HistoryDelegate::isUnfinished(const QModelIndex &index)
{
    const QVariant status = index.data(HistoryRole::Status);
    return status.isValid() && !isFinal(status.value<GameStatus>());
}

void HistoryDelegate::paintRow(Row &row, const QModelIndex &index) const
{
    const auto text = [&](int role) { return index.data(role).toString(); };
    const qreal side = Scale::of(18);
    const QRectF medal = row.take(side * 1.5);
    if (index.data(HistoryRole::Medal).toBool())
        Badges::paintMedal(row.painter(),
                           {medal.left(), medal.center().y() - side / 2, side, side});
    const qreal width = row.widthLeft();
    row.write(text(HistoryRole::When), width * 0.17, Colors::muted);
    row.write(text(HistoryRole::Bridge), width * 0.32);
    row.write(text(HistoryRole::Outcome), width * 0.24);
    row.write(text(HistoryRole::Detail), row.widthLeft() - (isUnfinished(index) ? linkWidth() : 0),
              Colors::muted);
    if (isUnfinished(index))
        row.write(tr("Resume ›"), linkWidth(), QPalette::Link);
}

bool HistoryDelegate::editorEvent(QEvent *event, QAbstractItemModel * /*model*/,
                                  const QStyleOptionViewItem &option, const QModelIndex &index)
{
    if (event->type() != QEvent::MouseButtonRelease || !isUnfinished(index))
        return false;
    const auto &click = *static_cast<QMouseEvent *>(event);
    const bool onLink = click.button() == Qt::LeftButton
                        && click.position().x() >= option.rect.right() - linkWidth();
    if (onLink)
        emit resumeClicked(index);
    return onLink;
}

#include "moc_historydelegate.cpp"
