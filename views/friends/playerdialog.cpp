#include "views/friends/playerdialog.h"

#include "model/text/texts.h"
#include "ui_playerdialog.h"
#include "views/input/keyevents.h"

PlayerDialog::PlayerDialog(const Identity &known, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PlayerDialog>())
{
    m_ui->setupUi(this);
    const QString name = Texts::signature(known.name, known.tag);
    m_ui->question->setText(
        known.name.isEmpty()
            ? tr("Are you the player who shared results from here? (Tag %1)").arg(known.tag)
            : tr("Are you %1?").arg(name));
    m_ui->question->setAccessibleDescription(m_ui->reason->text());
    m_ui->question->setFocus();
    parent->installEventFilter(this);
    connect(m_ui->sameButton, &QPushButton::clicked, this, [this] { emit answered(true); });
    connect(m_ui->otherButton, &QPushButton::clicked, this, [this] { emit answered(false); });
}

PlayerDialog::~PlayerDialog() = default;

/// It opens before the desktop has placed the window, and so follows that to its place.
bool PlayerDialog::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Move)
        move(parentWidget()->geometry().center() - rect().center());
    return false;
}

/// Enter presses only a button that the player has moved to. Escape is no answer, and does nothing.
void PlayerDialog::keyPressEvent(QKeyEvent *event)
{
    if (auto *button = qobject_cast<QPushButton *>(focusWidget()); button && isEnterKey(*event))
        button->click();
}

#include "moc_playerdialog.cpp"
