#pragma once

#include "app/archivecontroller.h"
#include "app/common/options.h"
#include "app/common/settings.h"
#include "app/desktop/appearance.h"
#include "app/desktop/readahead.h"
#include "app/gamecontroller.h"
#include "app/recordscontroller.h"
#include "app/transfercontroller.h"
#include "views/mainwindow.h"

/// Where the window program keeps its two files.
struct Paths
{
    QString settings;
    QString games;

    /// The platform's places for them.
    static Paths standard();
};

/// The parts of the window program, wired together and opened on the first page.
struct DesktopGame
{
    DesktopGame(const Options &options, const Paths &paths, const MatchMaker &maker);

    Archive archive;
    ReadAhead readAhead; ///< Early, so that it runs while the rest is built.
    Settings settings;
    Appearance appearance;
    GameController controller;
    ArchiveController archiveController;
    RecordsController records;
    TransferController transfers;
    MainWindow window;
};
