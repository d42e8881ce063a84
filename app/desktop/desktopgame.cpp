#include "app/desktop/desktopgame.h"

#include "app/common/platform.h"
#include "app/desktop/wiring.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

Paths Paths::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                + "/settings.ini"_L1,
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/games.sqlite3"_L1};
}

DesktopGame::DesktopGame(const Options &options, const Paths &paths, const QString &hostName,
                         const MatchMaker &maker, const Sounds::Player &player)
    : store(paths.games)
    , settings(paths.settings, hostName, options.language)
    , tagged(maker.tagging([this] { return settings.tag(); }))
    , controller(tagged)
    , achievements(store, controller, maker.clock())
    , saved(store, controller, tagged, settings,
            {options.code, options.daily, options.pattern.has_value()})
    , records(store, controller, settings, maker.clock())
    , friends(store, controller, achievements, settings)
    , party(store, controller, tagged, settings)
    , closing(store, controller, settings)
    , appearance(settings)
    , sounds(player)
    , window(Platform::keyboard())
{
    wireClassicGame(&window, &controller);
    wireSaving(&window, &store, &saved);
    wireClosing(&window, &closing);
    wireAchievements(&window, &achievements);
    wireRecords(&window, &records, &achievements, &saved, &controller);
    wireFriends(&window, &friends, &saved, &records, &settings);
    wireParty(&window, &party, &records);
    wireLength(&window, &settings, &controller);
    wireSoundAndMotion(&window, &settings, &sounds);
    wirePreferences(&window, &settings, &appearance);
    window.show();
}
