#include "views/friends/namedialog.h"

#include "model/text/names.h"
#include "ui_namedialog.h"

#include <QInputMethod>
#include <QPushButton>

NameDialog::NameDialog(const QString &name, QWidget *parent)
    : RequestDialog(parent)
    , m_ui(std::make_unique<Ui::NameDialog>())
{
    m_ui->setupUi(this);
    m_ui->ownName->setText(name);
    m_ui->ownName->selectAll();
    connect(m_ui->ownName, &NameEdit::entered, this, &NameDialog::submit);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NameDialog::submit);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

NameDialog::~NameDialog() = default;

void NameDialog::explainEarlierName()
{
    m_ui->intro->setText(tr("This was your name in the imported records.\n"
                            "Keep it, and your friends see your results in one row."));
}

void NameDialog::showError(Error error)
{
    m_ui->notice->showError(error);
}

void NameDialog::submit()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    const auto bad = Names::findBad({m_ui->ownName->text()});
    if (bad && bad->error != Errors::EmptyName)
        return showError(bad->error);
    emit entered(bad ? QString() : m_ui->ownName->text());
    accept();
}

#include "moc_namedialog.cpp"
