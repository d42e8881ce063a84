#include "views/dialogs/codedialog.h"

#include "model/text/chat.h"
#include "model/text/input.h"
#include "model/text/texts.h"
#include "ui_codedialog.h"
#include "views/input/keymap.h"
#include "views/style/gamestyle.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QPushButton>

CodeDialog::CodeDialog(QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
    m_ui->codeEdit->installEventFilter(this);
    connect(
        m_ui->codeEdit, &QLineEdit::inputRejected, this,
        [this] {
            // The field has cut the text short, and the rest could be misread.
            m_ui->codeEdit->clear();
            m_ui->notice->showMessage(
                [] {
                    return errorLine(
                        tr("Paste a long text with %1.").arg(KeyMap::nameOf(QKeySequence::Paste)));
                },
                Notice::Tone::Error);
        },
        Qt::QueuedConnection);
    m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this,
            [this] { emit entered(m_ui->codeEdit->text()); });
    connect(m_ui->codeEdit, &QLineEdit::textChanged, this, [this] {
        GameStyle::markInvalid(*m_ui->codeEdit, false);
        m_ui->notice->dismiss();
    });
}

CodeDialog::~CodeDialog() = default;

void CodeDialog::showError(Error error)
{
    GameStyle::markInvalid(*m_ui->codeEdit, true);
    m_ui->codeEdit->setFocus();
    m_ui->notice->showError(error);
}

/// A text too long for the field is read straight from the clipboard.
bool CodeDialog::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress
        || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste))
        return false;
    const QString text = QGuiApplication::clipboard()->text();
    if (Input::kindOf(text) == PasteKind::Nothing)
        showError(Errors::NoText);
    const bool isLong = text.size() > m_ui->codeEdit->maxLength() - m_ui->codeEdit->text().size();
    if (isLong)
        emit entered(text);
    return isLong;
}

#include "moc_codedialog.cpp"
