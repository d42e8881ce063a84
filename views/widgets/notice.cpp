#include "views/widgets/notice.h"

#include "views/style/colors.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

using namespace Qt::StringLiterals;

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

void Notice::reserveLines(int lines)
{
    m_lines = lines;
    updateGeometry();
}

void Notice::showError(Error error)
{
    showMessage([error] { return errorText(error); }, Tone::Error);
}

void Notice::showMessage(const Wording &wording, Tone tone)
{
    ensurePolished(); // Its text style must not set the colour later.
    m_wording = wording;
    setForegroundRole(tone == Tone::Error ? Colors::error : Colors::success);
    setText(wording());
    announce(*this, text());
}

void Notice::dismiss()
{
    m_wording = nullptr;
    setText({});
}

QSize Notice::sizeHint() const
{
    ensurePolished();
    return {0, fontMetrics().size(0, QStringList(m_lines, u"X"_s).join(u'\n')).height()};
}
