#pragma once

#include "app/archivecontroller.h"
#include "app/common/options.h"
#include "app/common/settings.h"
#include "app/desktop/appearance.h"
#include "app/gamecontroller.h"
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
    DesktopGame(const Options &options, const Paths &paths, const MatchMaker &maker);

    // The store and its two controllers come first, so that it reads while the rest is built.
    StoreThread store;
    RecordsController records;
    ArchiveController saved;
    GameController controller;
    Settings settings;
    Appearance appearance;
    MainWindow window;
};
