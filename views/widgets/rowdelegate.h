#pragma once

#include <QAbstractItemDelegate>

/// A list row of one line, laid out in columns. Its selection is a light ground, so that the
/// colours on it keep their meaning.
class RowDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    /// What is left of a row, handed out from the left.
    class Row
    {
    public:
        Row(QPainter &painter, const QStyleOptionViewItem &option);

        QPainter &painter() const { return m_painter; }
        const QPalette &palette() const { return m_option.palette; }
        qreal widthLeft() const { return m_room.width(); }

        QRectF take(qreal width);
        /// A text that is too wide is set smaller. Only one that is still too wide, as players'
        /// names can be, is shortened.
        void write(const QString &text, qreal width, QPalette::ColorRole color = QPalette::Text);

    private:
        QPainter &m_painter;
        const QStyleOptionViewItem &m_option;
        QRectF m_room;
    };

    virtual void paintRow(Row &row, const QModelIndex &index) const = 0;
};
