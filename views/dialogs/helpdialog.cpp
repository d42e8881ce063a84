#include "views/dialogs/helpdialog.h"

#include "ui_helpdialog.h"
#include "views/input/keymap.h"
#include "views/widgets/retranslate.h"

using namespace Qt::StringLiterals;

HelpDialog::HelpDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::HelpDialog>())
{
    m_ui->setupUi(this);
    m_ui->text->document()->setDocumentMargin(14);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    onLanguageChange(this, [this] { retranslate(); });
    retranslate();
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->text->setHtml(u"<h3>%1</h3>%2<h3>%3</h3><table>%4</table>"_s.arg(tr("Rules"), rules(),
                                                                           tr("Keys"), keys()));
}

QString HelpDialog::rules()
{
    const QStringList paragraphs = {
        tr("In each column one tile holds (O) and the other breaks (X). Reach the far side to "
           "win."),
        tr("After a fall, retry the same bridge from the start, or quit."),
        tr("A fall on a new column is luck. A fall on a column that you have reached before is a "
           "slip. Win without a slip for perfect memory."),
    };
    return "<p>"_L1 + paragraphs.join("</p><p>"_L1) + "</p>"_L1;
}

QString HelpDialog::keys()
{
    const auto row = [](const QString &keys, const QString &effect) {
        return u"<tr><td width='110'><b>%1</b></td><td>%2</td></tr>"_s.arg(keys, effect);
    };
    QString commands;
    for (const Command command : allCommands)
        commands += row(KeyMap().keyNamesOf(command), KeyMap::effectOf(command));
    return commands + row(u"Enter"_s, tr("Start; from the result, go to the next game"))
           + row(QKeySequence(QKeySequence::New).toString(QKeySequence::NativeText),
                 tr("New game; an unfinished one stays in the records"))
           + row(u"Esc"_s, tr("Leave the records or a review"));
}
