#pragma once

#include <QLineEdit>

/// A widget that gets plain keys even while the input method is in Hangul mode. Clearing
/// Qt::WA_InputMethodEnabled is not enough, because editors answer this query themselves.
template <typename Widget>
class LatinInput : public Widget
{
public:
    using Widget::Widget;

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override
    {
        return query == Qt::ImEnabled ? QVariant(false) : Widget::inputMethodQuery(query);
    }
};

/// Forms cannot name a template.
using LatinLineEdit = LatinInput<QLineEdit>;
