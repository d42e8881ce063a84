#include "views/dialogs/keysdialog.h"

#include "ui_keyrow.h"
#include "ui_keysdialog.h"
#include "views/input/keyevents.h"
#include "views/widgets/announcer.h"
#include "views/widgets/fielderror.h"

#include <QPushButton>

KeysDialog::KeysDialog(KeyMap keyMap, Keyboard keyboard, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::KeysDialog>())
    , m_error(new FieldError(FieldError::Side::Below, this))
    , m_keyMap(std::move(keyMap))
    , m_keyboard(std::move(keyboard))
{
    m_ui->setupUi(this);
    for (const Command command : allCommands)
        addRow(command);
    refresh();
    m_fields.first()->setFocus();

    QPushButton *reset = m_ui->buttons->addButton(tr("&Clear all"), QDialogButtonBox::ResetRole);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_keyMap = KeyMap();
        refresh();
    });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(m_keyMap.secondKeys()); });
}

KeysDialog::~KeysDialog() = default;

void KeysDialog::addRow(Command command)
{
    auto *widget = new QWidget(this);
    Ui::KeyRow row;
    row.setupUi(widget);
    row.effect->setText(KeyMap::effectOf(command));
    row.fixedKeys->setText(KeyMap().keyNamesOf(command));
    row.keyField->setAccessibleName(tr("Second key: %1").arg(row.effect->text()));
    connect(row.keyField, &KeyField::pressed, this, [this, command](const QKeyEvent &event) {
        assign(command, latinKeyOf(event, m_keyboard));
    });
    connect(row.keyField, &KeyField::cleared, this,
            [this, command] { assign(command, std::nullopt); });
    m_fields.insert(command, row.keyField);
    m_ui->rows->addWidget(widget);
}

void KeysDialog::assign(Command command, std::optional<Qt::Key> key)
{
    const std::optional<Error> refusal = m_keyMap.setSecondKey(command, key);
    refresh();
    KeyField &field = *m_fields[command];
    if (refusal)
        m_error->pointAt(field, std::bind_front(errorText, *refusal));
    else
        announce(field, key ? field.text() : field.placeholderText());
}

void KeysDialog::refresh()
{
    m_error->takeBack();
    const SecondKeys &keys = m_keyMap.secondKeys();
    for (const Command command : allCommands) {
        m_fields[command]->setText(keys.contains(command) ? KeyMap::nameOf(keys[command])
                                                          : QString());
    }
}

#include "moc_keysdialog.cpp"
