#pragma once

#include "model/text/preferences.h"

#include <QAction>
#include <QMap>

namespace Ui {
class MainWindow;
}

/// The choices of language, theme and animation.
class ViewMenu : public QObject
{
    Q_OBJECT

public:
    ViewMenu(const Ui::MainWindow &form, QObject *parent);

    /// Ticks the items, without emitting a choice.
    void present(Language language, Theme theme, bool animated);
    void disableKorean();

signals:
    void languageChosen(Language language);
    void themeChosen(Theme theme);
    void animationsChosen(bool animated);

private:
    template <typename Choice>
    void offer(const QMap<Choice, QAction *> &items, void (ViewMenu::*chosen)(Choice));

    QMap<Language, QAction *> m_languages;
    QMap<Theme, QAction *> m_themes;
    QAction *m_animations;
};
