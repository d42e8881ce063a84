#pragma once

#include "model/rules/trail.h"
#include "views/game/fittedlabel.h"

/// The text map, in a box as wide as the whole bridge's, so that it grows without shifting.
class TextMapLabel : public FittedLabel
{
    Q_OBJECT

public:
    explicit TextMapLabel(QWidget *parent = nullptr);

    void present(const Trail &trail);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_length = 0;
};
