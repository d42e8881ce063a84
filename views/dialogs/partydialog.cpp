#include "views/dialogs/partydialog.h"

#include "ui_partydialog.h"
#include "ui_playerrow.h"
#include "views/style/gamestyle.h"

#include <QInputMethod>

#include <algorithm>

PartyDialog::PartyDialog(const QStringList &names, int length, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
{
    m_ui->setupUi(this);
    m_ui->buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    m_ui->lengthBox->setValue(length);
    for (int seat = 0; seat < std::max<qsizetype>(names.size(), Party::minSize); ++seat)
        addRow(names.value(seat));
    m_rows.first().name->setFocus();

    connect(m_ui->addButton, &QPushButton::clicked, this, [this] { addRow({}); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::submitted, this, &PartyDialog::submit);
    connect(m_ui->lengthBox, &LengthSpinBox::lengthEntered, this, &PartyDialog::dismissError);
    connect(m_ui->lengthBox, &LengthSpinBox::stepRefused, this,
            [this] { showError(Error::BadLength); });
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::showError(Error error)
{
    QWidget *field = m_ui->lengthBox;
    if (const auto bad = Party::findBadName(names()); bad && bad->error == error)
        field = m_rows.at(bad->seat).name;
    GameStyle::markInvalid(*field, true);
    field->setFocus();
    m_ui->notice->showError(error);
}

void PartyDialog::addRow(const QString &name)
{
    auto *widget = new QWidget(this);
    Ui::PlayerRow form;
    form.setupUi(widget);
    form.nameEdit->setText(name);
    form.nameEdit->home(false);
    connect(form.nameEdit, &QLineEdit::textChanged, this, &PartyDialog::dismissError);
    connect(form.removeButton, &QPushButton::clicked, this, [this, widget] { removeRow(widget); });
    m_rows.append({widget, form.nameEdit, form.removeButton});
    form.nameEdit->setFocus();
    renumber();
}

void PartyDialog::removeRow(const QWidget *widget)
{
    const auto place = std::ranges::find(m_rows, widget, &Row::widget) - m_rows.begin();
    const Row removed = m_rows.takeAt(place);
    m_rows.at(std::min(place, m_rows.size() - 1)).name->setFocus();
    removed.widget->hide();
    removed.widget->deleteLater();
    renumber();
}

/// Two to a line, so that eight players fit on a small screen.
void PartyDialog::renumber()
{
    for (int seat = 0; seat < m_rows.size(); ++seat) {
        const Row &row = m_rows.at(seat);
        m_ui->playerGrid->removeWidget(row.widget);
        m_ui->playerGrid->addWidget(row.widget, seat / 2, seat % 2);
        row.name->setPlaceholderText(tr("Name of player %1").arg(seat + 1));
        row.name->setAccessibleName(row.name->placeholderText());
        row.removeButton->setAccessibleName(tr("Remove player %1").arg(seat + 1));
        row.removeButton->setEnabled(m_rows.size() > Party::minSize);
    }
    m_ui->addButton->setEnabled(m_rows.size() < Party::maxSize);
    dismissError();
}

void PartyDialog::dismissError()
{
    m_ui->notice->dismiss();
    GameStyle::markInvalid(*m_ui->lengthBox, false);
    for (const Row &row : std::as_const(m_rows))
        GameStyle::markInvalid(*row.name, false);
}

void PartyDialog::submit()
{
    QGuiApplication::inputMethod()->commit(); // The last syllable may still be being composed.
    const std::optional<int> length = m_ui->lengthBox->length();
    if (const auto bad = Party::findBadName(names()))
        showError(bad->error);
    else if (!length)
        showError(Error::BadLength);
    else
        emit entered(*length, Party(names()));
}

QStringList PartyDialog::names() const
{
    QStringList typed;
    for (const Row &row : m_rows)
        typed.append(row.name->text());
    return typed;
}
