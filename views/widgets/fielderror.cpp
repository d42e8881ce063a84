#include "views/widgets/fielderror.h"

#include "views/style/colors.h"
#include "views/style/gamestyle.h"
#include "views/style/scale.h"

#include <QApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

int tipHeight()
{
    return Scale::of(6);
}

} // namespace

FieldError::FieldError(Side side, QWidget *parent)
    : Notice(parent)
    , m_side(side)
{
    setProperty("textStyle", u"strong"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget * /*old*/, const QWidget *now) {
        if (m_field && now && now != m_field && now->window() == window())
            takeBack();
    });
}

void FieldError::pointAt(QWidget &field, const Wording &error)
{
    takeBack();
    m_field = &field;
    GameStyle::markInvalid(field, true);
    showMessage(error, Tone::Error);
    followField();
    raise();
    show();
}

void FieldError::takeBack()
{
    if (m_field)
        GameStyle::markInvalid(*m_field, false);
    m_field.clear();
    dismiss();
    hide();
}

bool FieldError::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // Queued, because the fields have yet to be laid out.
    if (m_field && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest))
        QMetaObject::invokeMethod(this, &FieldError::followField, Qt::QueuedConnection);
    return false;
}

QRect FieldError::placeOfField() const
{
    return m_field ? QRect(m_field->mapTo(parentWidget(), QPoint()), m_field->size()) : QRect();
}

void FieldError::followField()
{
    const QRect field = placeOfField();
    const QSize size =
        fontMetrics().size(0, text()) + QSize(Scale::of(20), Scale::of(8) + tipHeight());
    const int furthest = parentWidget()->width() - size.width() - Scale::of(4);
    const int overlap = Scale::of(4);
    resize(size);
    move(std::max(0, std::min(field.left(), furthest)),
         m_side == Side::Below ? field.bottom() - overlap : field.top() + overlap - size.height());
}

void FieldError::paintEvent(QPaintEvent * /*event*/)
{
    const bool isBelow = m_side == Side::Below;
    const int tip = tipHeight();
    const QRect tag = rect().adjusted(0, isBelow ? tip : 0, 0, isBelow ? 0 : -tip);
    const int tipX = placeOfField().left() - x() + Scale::of(24);
    const int base = isBelow ? tip + 1 : height() - tip - 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brush(Colors::error));
    painter.drawRoundedRect(tag, Scale::of(6), Scale::of(6));
    painter.drawPolygon(
        QPolygon({{tipX - tip, base}, {tipX, isBelow ? 0 : height()}, {tipX + tip, base}}));
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(tag, Qt::AlignCenter, text());
}

#include "moc_fielderror.cpp"
