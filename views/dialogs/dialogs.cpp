#include "views/dialogs/dialogs.h"

#include "model/texts.h"
#include "views/dialogs/codedialog.h"
#include "views/dialogs/helpdialog.h"
#include "views/dialogs/partydialog.h"

#include <QMessageBox>

using namespace Qt::StringLiterals;

Dialogs::Dialogs(QWidget *window)
    : QObject(window)
    , m_window(window)
{
}

void Dialogs::askForCode()
{
    auto *dialog = new CodeDialog(m_window);
    connect(dialog, &CodeDialog::entered, this, &Dialogs::codeEntered);
    ask(dialog);
}

void Dialogs::askForParty(int length)
{
    auto *dialog = new PartyDialog(m_players, length, m_window);
    connect(dialog, &PartyDialog::entered, this, &Dialogs::partyEntered);
    ask(dialog);
}

void Dialogs::showHelp()
{
    if (!m_help)
        m_help = new HelpDialog(m_window);
    m_help->show();
    m_help->raise();
    m_help->activateWindow();
}

void Dialogs::showAbout()
{
    const QString text = u"<h3>%1 %2</h3><p>%3</p>"_s.arg(
        Texts::title(), QCoreApplication::applicationVersion(),
        tr("Cross a glass bridge by luck and memory.<br>Made with Qt %1.")
            .arg(QLatin1StringView(qVersion())));
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Bridge Crossing"), text,
                                QMessageBox::Ok, m_window);
    box->setIconPixmap(m_window->windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void Dialogs::showError(Error error)
{
    m_showError(error);
}

void Dialogs::finishAsking()
{
    if (isAsking())
        m_question->accept();
}

template <typename Dialog>
void Dialogs::ask(Dialog *dialog)
{
    m_question = dialog;
    m_showError = [dialog](Error error) { dialog->showError(error); };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}
