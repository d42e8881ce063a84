#include "views/widgets/notice.h"

#include "model/text/texts.h"
#include "views/style/colors.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

Notice::Notice(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onLanguageChange(this, [this] {
        if (m_wording)
            setText(m_wording());
    });
}

void Notice::wrap()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setWordWrap(true);
}

void Notice::showError(Error error)
{
    showMessage([error] { return errorText(error); }, Tone::Error);
}

void Notice::showMessage(const Wording &wording, Tone tone)
{
    ensurePolished(); // Polished now, or its text style would overwrite the colour later.
    m_wording = wording;
    setForegroundRole(tone == Tone::Error     ? Colors::error
                      : tone == Tone::Success ? Colors::success
                                              : QPalette::WindowText);
    setText(wording());
    announce(*this, text());
}

void Notice::dismiss()
{
    m_wording = nullptr;
    setText({});
}

/// One that keeps its room does so even if it breaks lines.
bool Notice::hasHeightForWidth() const
{
    return sizePolicy().verticalPolicy() != QSizePolicy::Fixed && QLabel::hasHeightForWidth();
}

QSize Notice::sizeHint() const
{
    ensurePolished();
    const QSize needed = fontMetrics().size(0, text());
    return wordWrap() ? needed + QSize(fontMetrics().height(), 0) : QSize(0, needed.height());
}

#include "moc_notice.cpp"
