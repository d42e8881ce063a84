#pragma once

#include <QProxyStyle>
#include <QStyleOption>

/// Fusion with flat, rounded controls and a clear focus ring, all drawn from the palette. A
/// default button takes the accent colour, and one with the property `compact` is lower.
class GameStyle : public QProxyStyle
{
    Q_OBJECT

public:
    GameStyle();

    /// Gives a field a border in the error colour, or takes it away.
    static void markInvalid(QWidget &field, bool invalid);

    /// Sets the Scale, for the widgets that there are and those to come.
    static void setTextSize(int pixels);

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override;

private:
    void drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter,
                     const QWidget *widget) const;
};
