#include "app/desktop/desktopgame.h"

#include "app/common/platform.h"
#include "app/desktop/pages.h"
#include "app/desktop/wiring.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace {

void openFirstPage(DesktopGame &game, const Options &options)
{
    // Shown first, so that the window manager does its part while the page is being built.
    game.window.show();
    const std::optional<Opening> &opening = game.readAhead.result();
    game.archive.file().rescueIfDue();
    Refusal refusal;
    if (options.code)
        refusal = game.archiveController.openShared({*options.code});
    else if (options.daily)
        refusal = game.archiveController.openDaily();
    else if (!options.pattern)
        game.archiveController.resumeLast(opening ? opening->lastPlayed
                                                  : game.archive.lastPlayed());
    if (!game.controller.match())
        showStart(game,
                  opening && opening->standing ? *opening->standing : game.records.standing());
    if (refusal)
        game.window.showError(*refusal);
}

} // namespace

Paths Paths::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                + "/settings.ini"_L1,
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/games.sqlite3"_L1};
}

DesktopGame::DesktopGame(const Options &options, const Paths &paths, const MatchMaker &maker)
    : archive(paths.games)
    , readAhead(archive.file(), maker.now())
    , settings(paths.settings, options.language)
    , appearance(settings)
    , controller(maker)
    , archiveController(archive, maker)
    , records(archive, maker)
    , transfers(archive)
    , window(Platform::keyboard())
{
    wire(*this);
    openFirstPage(*this, options);
}
