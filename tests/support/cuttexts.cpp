#include "tests/support/cuttexts.h"

#include <QFontMetrics>

#include <utility>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

namespace {
QStringList cutTexts;
} // namespace

QStringList takeCutTexts()
{
    cutTexts.removeDuplicates();
    return std::exchange(cutTexts, {});
}

#ifdef Q_OS_LINUX
QString QFontMetrics::elidedText(const QString &text, Qt::TextElideMode mode, int width,
                                 int flags) const
{
    using Method = QString (*)(const QFontMetrics *, const QString &, Qt::TextElideMode, int, int);
    static const auto qts = reinterpret_cast<Method>(
        dlsym(RTLD_NEXT, "_ZNK12QFontMetrics10elidedTextERK7QStringN2Qt13TextElideModeEii"));
    QString shown = qts(this, text, mode, width, flags);
    if (shown != text && !shown.isNull() && QString(shown).remove('&') != QString(text).remove('&'))
        cutTexts.append(text);
    return shown;
}
#endif
