#pragma once

#include "app/archivecontroller.h"
#include "app/closingcontroller.h"
#include "app/common/options.h"
#include "app/common/settings.h"
#include "app/desktop/appearance.h"
#include "app/desktop/sounds.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "app/partycontroller.h"
#include "app/recordscontroller.h"
#include "views/mainwindow.h"

/// Where the window program keeps its two files.
struct Paths
{
    QString settings;
    QString games;

    /// The platform's places for them.
    static Paths standard();
};

/// The parts of the window program, connected. The first page shows once the event loop runs.
struct DesktopGame
{
    DesktopGame(const Options &options, const Paths &paths, const QString &hostName,
                const MatchMaker &maker, const Sounds::Player &player);

    // The store and its controllers come early, so that it reads while the rest is built.
    StoreThread store;
    Settings settings;
    MatchMaker tagged;
    GameController controller;
    AchievementsController achievements;
    ArchiveController saved;
    RecordsController records;
    FriendsController friends;
    PartyController party;
    ClosingController closing;
    Appearance appearance;
    Sounds sounds;
    MainWindow window;
};
