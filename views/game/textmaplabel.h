#pragma once

#include "model/rules/trail.h"
#include "views/widgets/fittedlabel.h"

/// The text map, as wide as the whole bridge's, so that it grows without shifting.
class TextMapLabel : public FittedLabel
{
    Q_OBJECT

public:
    explicit TextMapLabel(QWidget *parent = nullptr);

    void present(const Trail &trail);

private:
    int m_length = 0;
};
