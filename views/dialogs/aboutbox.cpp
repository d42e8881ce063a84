#include "views/dialogs/aboutbox.h"

#include "model/text/texts.h"

using namespace Qt::StringLiterals;

AboutBox::AboutBox(QWidget *parent)
    : QMessageBox(NoIcon, tr("About Bridge Crossing"), {}, Ok, parent)
{
    setText(u"<h3>%1 %2</h3><p>%3</p>"_s.arg(
        Texts::title(), QCoreApplication::applicationVersion(),
        tr("Cross a glass bridge by luck and memory.<br>Made with Qt %1.")
            .arg(QLatin1StringView(qVersion()))));
    setIconPixmap(parent->windowIcon().pixmap(64));
}
