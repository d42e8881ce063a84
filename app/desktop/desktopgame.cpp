#include "app/desktop/desktopgame.h"

#include "app/common/platform.h"
#include "app/desktop/wiring.h"
#include "views/dialogs/dialogs.h"
#include "views/viewmenu.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace {

void restorePreferences(DesktopGame &game)
{
    game.window.restoreGeometry(game.settings.geometry());
    game.window.viewMenu().present(game.appearance.language(), game.settings.theme(),
                                   game.settings.isAnimated());
    game.window.dialogs().setPlayers(game.settings.players());
    game.window.setLength(game.settings.length());
    if (!game.appearance.hasHangulFont()) {
        game.window.viewMenu().disableKorean();
        game.window.setStandingNote(Appearance::missingFontText);
    }
}

void openFirstPage(DesktopGame &game, const Options &options, const MatchMaker &maker)
{
    // Shown first, so that the window manager does its part while the page is being built.
    game.window.show();
    if (options.code)
        game.controller.open(maker.fromCode(*options.code));
    else if (options.daily)
        game.archiveController.openDaily();
    else if (!options.pattern)
        game.archiveController.resumeLast();
    game.window.ensurePage();
}

} // namespace

Paths Paths::standard()
{
    return {
        QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini"_L1,
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games.sqlite3"_L1};
}

DesktopGame::DesktopGame(const Options &options, const Paths &paths, const MatchMaker &maker)
    : settings(paths.settings)
    , appearance(options.language.value_or(settings.language()), settings.theme())
    , archive(paths.games)
    , controller(maker)
    , archiveController(archive, maker)
    , window(controller.model(), archiveController.history(), Platform::commandScanCodes())
{
    restorePreferences(*this);
    wire(*this);
    openFirstPage(*this, options, maker);
}
