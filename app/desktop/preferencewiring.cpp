#include "app/desktop/wiring.h"

#include "app/desktop/appearance.h"
#include "app/desktop/sounds.h"
#include "app/gamecontroller.h"
#include "views/dialogs/helpdialog.h"
#include "views/dialogs/keysdialog.h"
#include "views/game/gamepage.h"
#include "views/mainwindow.h"
#include "views/messages/messages.h"
#include "views/requestdialog.h"
#include "views/start/startpage.h"
#include "views/viewmenu.h"

namespace {

void wireViewMenu(ViewMenu *menu, Settings *settings)
{
    QObject::connect(menu, &ViewMenu::languageChosen, settings, &Settings::setLanguage);
    QObject::connect(menu, &ViewMenu::themeChosen, settings, &Settings::setTheme);
    QObject::connect(menu, &ViewMenu::animationsChosen, settings, &Settings::setAnimated);
    const auto tick = [=] {
        menu->present(settings->language(), settings->theme(), settings->isAnimated());
    };
    QObject::connect(settings, &Settings::languageChanged, menu, tick);
    QObject::connect(settings, &Settings::themeChanged, menu, tick);
    QObject::connect(settings, &Settings::animatedChanged, menu, tick);
    tick();
}

void wireKeys(MainWindow *window, Settings *settings)
{
    const auto use = [window](const SecondKeys &keys) {
        window->actions().setKeyMap(KeyMap(keys));
    };
    QObject::connect(settings, &Settings::secondKeysChanged, window, use);
    use(settings->secondKeys());
    QObject::connect(window->actions().keys, &QAction::triggered, window, [=] {
        auto *dialog =
            new KeysDialog(KeyMap(settings->secondKeys()), window->input().keyboard(), window);
        QObject::connect(dialog, &KeysDialog::chosen, settings, &Settings::setSecondKeys);
        openOnce(dialog);
    });
}

void showHelp(MainWindow *window, Settings *settings)
{
    auto *dialog = window->findChild<HelpDialog *>();
    if (!dialog) {
        dialog = new HelpDialog(window->input().keyboard(), window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setKeyMap(KeyMap(settings->secondKeys()));
        QObject::connect(settings, &Settings::secondKeysChanged, dialog,
                         [dialog](const SecondKeys &keys) { dialog->setKeyMap(KeyMap(keys)); });
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace

void wirePreferences(MainWindow *window, Settings *settings, Appearance *appearance)
{
    wireViewMenu(&window->viewMenu(), settings);
    wireKeys(window, settings);
    QObject::connect(window->actions().help, &QAction::triggered, window,
                     [=] { showHelp(window, settings); });
    QObject::connect(window, &MainWindow::resized, appearance, &Appearance::fitTo);
    QObject::connect(window, &MainWindow::closing, settings, &Settings::setGeometry);
    window->place(settings->geometry(), appearance->usualWindowSize());
    if (!appearance->hasHangulFont()) {
        window->viewMenu().disableKorean();
        window->messages().setFallbackNote(Appearance::missingFontText);
    }
}

void wireLength(MainWindow *window, Settings *settings, GameController *controller)
{
    QObject::connect(controller, &GameController::lengthChosen, settings, &Settings::setLength);
    window->pages().whenBuilt<StartPage>([=](StartPage *page) {
        const auto offerLastLength = [=] { page->setLength(settings->length()); };
        QObject::connect(controller, &GameController::matchLeft, page, offerLastLength);
        offerLastLength();
    });
}

void wireSoundAndMotion(MainWindow *window, Settings *settings, Sounds *sounds)
{
    window->actions().sound->setChecked(settings->hasSound());
    sounds->setOn(settings->hasSound());
    QObject::connect(window->actions().sound, &QAction::triggered, settings, &Settings::setSound);
    QObject::connect(settings, &Settings::soundChanged, sounds, &Sounds::setOn);
    QObject::connect(&window->input(), &InputFilter::inputComing, sounds, &Sounds::endTune);
    window->pages().whenBuilt<GamePage>([=](GamePage *page) {
        QObject::connect(page, &GamePage::cued, sounds, &Sounds::play);
        QObject::connect(settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
        page->setAnimated(settings->isAnimated());
    });
}
