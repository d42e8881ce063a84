#include "views/dialogs/helpdialog.h"

#include "ui_helpdialog.h"
#include "views/style/scale.h"
#include "views/widgets/retranslate.h"

using namespace Qt::StringLiterals;

HelpDialog::HelpDialog(Keyboard keyboard, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::HelpDialog>())
    , m_keyboard(std::move(keyboard))
{
    m_ui->setupUi(this);
    m_ui->text->document()->setDocumentMargin(Scale::of(14));
    resize(size() * Scale::factor());
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    onLanguageChange(this, [this] { refresh(); });
    refresh();
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::setKeyMap(const KeyMap &keyMap)
{
    m_keyMap = keyMap;
    refresh();
}

void HelpDialog::refresh()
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
        tr("A fall on a new column is bad luck. A fall on a column that you have reached before is "
           "a "
           "slip. Win without a slip for perfect memory."),
        tr("The memory rate is the share of your steps onto columns already shown that held."),
        tr("The bridge of the day is the same for everyone, and changes at midnight in Korea."),
        tr("Your streak grows with each day on which you start that bridge and cross it."),
        tr("Friends are ranked from Monday to Sunday, by days crossed and then by memory rate."),
        tr("A tag such as (7K2Q) on a shared result stands for a computer, and tells namesakes "
           "apart."),
    };
    return "<p>"_L1 + paragraphs.join("</p><p>"_L1) + "</p>"_L1;
}

QString HelpDialog::keys() const
{
    const auto row = [](const QString &keys, const QString &effect) {
        return u"<tr><td style='padding-right: 2em'><b>%1</b></td><td>%2</td></tr>"_s.arg(
            keys.toHtmlEscaped(), effect);
    };
    QString commands;
    for (const Command command : allCommands)
        commands += row(m_keyMap.keyNamesOf(command), KeyMap::effectOf(command));
    return commands
           + row(u"Enter"_s, tr("Start; retry after a fall; the marked button of a result"))
           + row(KeyMap::nameOf(QKeySequence::New),
                 tr("New game; an unfinished one stays in the records"))
           + row(KeyMap::nameOf(QKeySequence::Paste),
                 tr("Read friends' results from a copied chat"))
           + row(KeyMap::nameOf(m_keyboard.muteKey), tr("Sound on or off"))
           + row(KeyMap::nameOf(m_keyboard.fullScreenKey), tr("Full screen"))
           + row(u"Esc"_s, tr("Leave the records, a review or full screen"));
}

#include "moc_helpdialog.cpp"
