#pragma once

#include "views/widgets/notice.h"

#include <QPointer>

/// An error on a tag that points at its field, for fields that have no room beside them. It is in
/// no layout, so nothing moves when it comes or goes, and clicks pass through it.
class FieldError : public Notice
{
    Q_OBJECT

public:
    enum class Side { Above, Below };

    /// It stays within `parent`, which holds the fields.
    FieldError(Side side, QWidget *parent);

    /// Also gives the field a border in the error colour. Both go when the player moves on to
    /// another field, which the tag may be covering.
    void pointAt(QWidget &field, const Wording &error);
    void takeBack();

    bool eventFilter(QObject *watched, QEvent *event) override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRect placeOfField() const;
    void followField();

    Side m_side;
    QPointer<QWidget> m_field;
};
