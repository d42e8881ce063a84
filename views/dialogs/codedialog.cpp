#include "views/dialogs/codedialog.h"

#include "ui_codedialog.h"
#include "views/style/gamestyle.h"

#include <QPushButton>

CodeDialog::CodeDialog(QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
    // Over the limit, so that a text that the field has cut short is refused and not misread.
    m_ui->codeEdit->setMaxLength(SharedResult::longestText + 2);
    m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &CodeDialog::submit);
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

void CodeDialog::submit()
{
    try {
        emit entered(SharedResult::parse(m_ui->codeEdit->text()));
    } catch (const InvalidInput &invalid) {
        showError(invalid.error());
    }
}
