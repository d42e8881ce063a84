#include "views/viewmenu.h"

#include "ui_mainwindow.h"

#include <QActionGroup>

ViewMenu::ViewMenu(const Ui::MainWindow &form, QObject *parent)
    : QObject(parent)
    , m_languages{{Language::Korean, form.koreanAction}, {Language::English, form.englishAction}}
    , m_themes{{Theme::System, form.systemThemeAction},
               {Theme::Light, form.lightThemeAction},
               {Theme::Dark, form.darkThemeAction}}
    , m_animations(form.animationsAction)
{
    offer(m_languages, &ViewMenu::languageChosen);
    offer(m_themes, &ViewMenu::themeChosen);
    connect(m_animations, &QAction::triggered, this, &ViewMenu::animationsChosen);
}

void ViewMenu::present(Language language, Theme theme, bool animated)
{
    m_languages.value(language)->setChecked(true);
    m_themes.value(theme)->setChecked(true);
    m_animations->setChecked(animated);
}

void ViewMenu::disableKorean()
{
    QAction *korean = m_languages.value(Language::Korean);
    korean->setText(QStringLiteral("&Korean")); // Its own name could not be drawn.
    korean->setEnabled(false);
}

template <typename Choice>
void ViewMenu::offer(const QMap<Choice, QAction *> &items, void (ViewMenu::*chosen)(Choice))
{
    auto *group = new QActionGroup(this);
    for (QAction *item : items)
        group->addAction(item);
    connect(group, &QActionGroup::triggered, this,
            [this, items, chosen](QAction *item) { emit(this->*chosen)(items.key(item)); });
}

#include "moc_viewmenu.cpp"
