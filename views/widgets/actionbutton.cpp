#include "views/widgets/actionbutton.h"

#include "views/input/keyevents.h"

#include <QAction>

void ActionButton::setAction(QAction *action)
{
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

void ActionButton::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event) && menu())
        showMenu();
    else if (isEnterKey(*event))
        click();
    else
        QPushButton::keyPressEvent(event);
}

#include "moc_actionbutton.cpp"
