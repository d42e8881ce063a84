#include "views/widgets/lengthspinbox.h"

#include "model/rules/bridge.h"
#include "model/rules/errors.h"
#include "model/text/input.h"
#include "views/input/keyevents.h"

#include <algorithm>

namespace {

std::optional<int> lengthIn(const QString &text)
{
    try {
        return Input::length(text);
    } catch (const InvalidInput &) {
        return std::nullopt;
    }
}

/// Whether one more digit can make a length of the text, as it can of "", "0", "1" and "2". Such a
/// text is no mistake yet.
bool mayBecomeALength(const QString &typed)
{
    return std::ranges::any_of(QStringView(u"0123456789"),
                               [&](QChar digit) { return lengthIn(typed + digit).has_value(); });
}

bool revertsText(QEvent::Type type)
{
    return type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::Show
           || type == QEvent::ActivationChange || type == QEvent::LocaleChange;
}

} // namespace

LengthSpinBox::LengthSpinBox(QWidget *parent)
    : LatinInput<QSpinBox>(parent)
{
    setRange(Bridge::minLength, Bridge::maxLength);
    connect(lineEdit(), &QLineEdit::textChanged, this, [this](const QString &typed) {
        if (const auto entered = lengthIn(typed))
            emit lengthEntered(*entered);
        else if (!mayBecomeALength(typed))
            emit mistyped();
    });
    connect(this, &QSpinBox::valueChanged, this, &LengthSpinBox::lengthEntered);
}

std::optional<int> LengthSpinBox::length() const
{
    return lengthIn(text());
}

void LengthSpinBox::stepBy(int steps)
{
    if (length())
        QSpinBox::stepBy(steps);
    else
        emit mistyped();
}

bool LengthSpinBox::event(QEvent *event)
{
    if (!revertsText(event->type()) || length())
        return QSpinBox::event(event);
    const QString typed = text();
    const QSignalBlocker blocker(this);
    const bool handled = QSpinBox::event(event);
    lineEdit()->setText(typed);
    return handled;
}

void LengthSpinBox::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event))
        emit submitted();
    else
        QSpinBox::keyPressEvent(event);
}

QValidator::State LengthSpinBox::validate(QString &text, int & /*position*/) const
{
    return lengthIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

void LengthSpinBox::fixup(QString & /*text*/) const {}

int LengthSpinBox::valueFromText(const QString &text) const
{
    return lengthIn(text).value_or(value());
}

/// ASCII digits under every locale, since those are what the parser reads.
QString LengthSpinBox::textFromValue(int value) const
{
    return QString::number(value);
}

#include "moc_lengthspinbox.cpp"
