#pragma once

#include "model/items/rankingmodel.h"

#include <QWidget>

/// The first three of a week, or everyone who shares first place, as walkers on a podium. A screen
/// reader has the table.
class Podium : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setModel(const RankingModel *model);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintBackdrop(QPainter &painter) const;
    void paintStep(QPainter &painter, const QModelIndex &name, QRectF step) const;

    const RankingModel *m_model = nullptr;
};
