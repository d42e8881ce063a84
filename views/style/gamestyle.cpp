#include "views/style/gamestyle.h"

#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"
#include "views/style/textstyles.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QLineEdit>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

constexpr const char *invalidProperty = "invalid";

int controlPadding()
{
    return Scale::of(11);
}

QPen borderPen(const QBrush &brush, bool strong)
{
    return {brush, qreal(strong ? Scale::of(2) : 1)};
}

void fitToScale(QWidget &widget)
{
    applyTextStyle(widget);
    Scale::apply(widget);
    if (auto *edit = qobject_cast<QLineEdit *>(&widget); edit && edit->hasFrame())
        edit->setTextMargins(controlPadding(), 0, controlPadding(), 0);
}

void drawBox(QPainter &painter, const QRect &rect, const QBrush &fill, const QPen &border)
{
    const qreal radius = Scale::of(8);
    const qreal inset = border.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(border);
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// Fusion's has no edge that can be seen on a dark ground.
void drawCheckBox(const QStyleOption &option, QPainter &painter)
{
    const bool isChecked = option.state.testFlag(QStyle::State_On);
    const QPalette &palette = option.palette;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(isChecked ? QPalette::Highlight : Colors::muted));
    painter.setBrush(isChecked ? palette.highlight() : palette.base());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), Scale::of(3),
                            Scale::of(3));
    painter.restore();
    if (isChecked)
        Badges::paintGlyph(painter, option.rect, Badges::Glyph::Tick,
                           palette.color(QPalette::HighlightedText));
}

QRect insideRing(const QRect &rect)
{
    const int ringRoom = Scale::of(3);
    return rect.adjusted(ringRoom, ringRoom, -ringRoom, -ringRoom);
}

bool isAccented(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
           && option.state.testFlag(QStyle::State_Enabled);
}

void drawButton(const QStyleOption &option, QPainter &painter)
{
    const QPalette &palette = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    QColor fill = palette.color(isAccented(option) ? QPalette::Highlight : QPalette::Button);
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = Colors::mixed(fill, palette.color(QPalette::Text), 0.18F);
    else if (enabled && option.state.testFlag(QStyle::State_MouseOver))
        fill = Colors::mixed(fill, palette.color(QPalette::Text), 0.08F);
    const QColor border = enabled && !isAccented(option) ? palette.color(Colors::border) : fill;
    drawBox(painter, insideRing(option.rect), fill, border);
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawBox(painter, option.rect, Qt::NoBrush, borderPen(palette.text(), true));
}

void drawField(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    QPalette::ColorRole border = focused ? QPalette::Highlight : Colors::border;
    if (widget && widget->property(invalidProperty).toBool())
        border = Colors::error;
    drawBox(painter, insideRing(option.rect), option.palette.base(),
            borderPen(option.palette.brush(border), focused));
}

void drawHeaderSection(const QStyleOption &option, QPainter &painter)
{
    painter.fillRect(option.rect, option.palette.base());
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                     option.palette.brush(Colors::border));
    if (option.rect.left() > 0) {
        painter.fillRect(option.rect.adjusted(0, 6, 1 - option.rect.width(), -6),
                         option.palette.brush(Colors::border));
    }
}

void drawChevron(QPainter &painter, QPointF centre, bool up, const QBrush &brush)
{
    const qreal unit = 2 * Scale::factor();
    const qreal rise = up ? -unit : unit;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(brush, unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({centre + QPointF(-2 * unit, -rise), centre + QPointF(0, rise),
                                    centre + QPointF(2 * unit, -rise)}));
    painter.restore();
}

void drawTab(const QStyleOption &option, QPainter &painter)
{
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect.adjusted(Scale::of(6), option.rect.height() - Scale::of(3),
                                              -Scale::of(6), 0),
                         option.palette.highlight());
}

bool isFramedField(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame && frame->lineWidth > 0;
}

} // namespace

GameStyle::GameStyle()
    : QProxyStyle(u"fusion"_s)
{
}

void GameStyle::markInvalid(QWidget &field, bool invalid)
{
    field.setProperty(invalidProperty, invalid);
    field.update();
}

void GameStyle::setTextSize(int pixels)
{
    QFont font = QApplication::font();
    if (font.pixelSize() == pixels)
        return;
    font.setPixelSize(pixels);
    QApplication::setFont(font);
    // A window would hear of it only after its next frame, and be laid out and painted twice.
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_WState_Polished))
            fitToScale(*widget);
    }
}

void GameStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    fitToScale(*widget);
}

void GameStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const bool focused = option->state.testFlag(State_HasFocus);
    if (element == PE_PanelButtonCommand)
        drawButton(*option, *painter);
    else if (element == PE_PanelLineEdit && isFramedField(option))
        drawField(*option, *painter, widget);
    else if (element == PE_PanelItemViewItem && option->state.testFlag(State_Selected))
        painter->fillRect(option->rect, option->palette.highlight());
    else if (element == PE_IndicatorArrowDown && widget && widget->inherits("QPushButton"))
        drawChevron(*painter, option->rect.center() - QPoint(Scale::of(7), 0), false,
                    option->palette.text());
    else if (element == PE_IndicatorCheckBox && widget && widget->inherits("QCheckBox"))
        drawCheckBox(*option, *painter);
    else if (element == PE_Frame)
        drawBox(*painter, option->rect, option->palette.base(),
                borderPen(option->palette.brush(focused ? QPalette::Highlight : Colors::border),
                          focused));
    else if (element != PE_FrameFocusRect || !widget || !widget->inherits("QPushButton"))
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void GameStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (element == CE_Header && widget && widget->inherits("QTableCornerButton"))
        return;
    if (element == CE_HeaderSection) {
        drawHeaderSection(*option, *painter);
    } else if (element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
    } else if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter);
    } else if (element == CE_PushButtonLabel && isAccented(*option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void GameStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (const auto *spinBox = qstyleoption_cast<const QStyleOptionSpinBox *>(option))
        drawSpinBox(*spinBox, *painter, widget);
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
}

void GameStyle::drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter,
                            const QWidget *widget) const
{
    drawField(option, painter, widget);
    for (const bool up : {true, false}) {
        const SubControl part = up ? SC_SpinBoxUp : SC_SpinBoxDown;
        const bool enabled = option.stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled
                                                            : QAbstractSpinBox::StepDownEnabled);
        const auto role = option.activeSubControls == part ? QPalette::Highlight : QPalette::Text;
        const QPointF centre = QRectF(subControlRect(CC_SpinBox, &option, part, widget)).center();
        drawChevron(painter, centre, up, option.palette.brush(enabled ? role : Colors::border));
    }
}

QRect GameStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                SubControl part, const QWidget *widget) const
{
    if (control != CC_SpinBox || part == SC_SpinBoxFrame)
        return QProxyStyle::subControlRect(control, option, part, widget);
    const int arrowWidth = Scale::of(28);
    const QRect inside = insideRing(insideRing(option->rect));
    if (part == SC_SpinBoxEditField)
        return inside.adjusted(controlPadding(), 0, -arrowWidth, 0);
    const int half = inside.height() / 2;
    return {inside.right() - arrowWidth + 1, inside.top() + (part == SC_SpinBoxUp ? 0 : half),
            arrowWidth, half};
}

QSize GameStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                  const QSize &contents, const QWidget *widget) const
{
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_PushButton)
        size.setWidth(std::max(size.width(), contents.width() + 4 * controlPadding()));
    const bool compact = widget && widget->property("compact").toBool();
    if (type == CT_PushButton || type == CT_SpinBox || type == CT_LineEdit)
        size.setHeight(option->fontMetrics.height() + (compact ? 1 : 2) * controlPadding());
    if (type == CT_TabBarTab)
        size = {contents.width() + controlPadding(),
                option->fontMetrics.height() + controlPadding()};
    // Fusion measures the column of ticks as a few pixels at any text size, but paints it nearly as
    // wide as the row is high, and then shortens the label to what is left.
    if (type == CT_MenuItem)
        size.rwidth() += size.height() + controlPadding();
    if (type == CT_HeaderSection)
        size += QSize(Scale::of(14), 0);
    if (type == CT_ItemViewItem)
        size += QSize(0, Scale::of(8));
    return size;
}

QIcon GameStyle::standardIcon(StandardPixmap icon, const QStyleOption *option,
                              const QWidget *widget) const
{
    // The menu bar never overflows, and its overflow icon would load every image plugin at
    // start-up.
    if (icon == SP_ToolBarHorizontalExtensionButton)
        return {};
    return QProxyStyle::standardIcon(icon, option, widget);
}

int GameStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    // Keeps a list's square contents clear of its round frame, and its text clear of the edge.
    if ((metric == PM_DefaultFrameWidth || metric == PM_FocusFrameHMargin)
        && qobject_cast<const QAbstractScrollArea *>(widget))
        return Scale::of(5);
    if (metric == PM_ScrollBarExtent || metric == PM_MenuButtonIndicator
        || metric == PM_MenuBarItemSpacing || metric == PM_IndicatorWidth
        || metric == PM_IndicatorHeight || metric == PM_CheckBoxLabelSpacing)
        return Scale::of(QProxyStyle::pixelMetric(metric, option, widget));
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int GameStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returnData) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
        || hint == SH_ItemView_ActivateItemOnSingleClick
        || hint == SH_ItemView_ShowDecorationSelected)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

#include "moc_gamestyle.cpp"
