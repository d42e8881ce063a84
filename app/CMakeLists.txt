# What both programs share, and the console game. Qt Core only.
add_layer(bridge_app
    consolegame.cpp consolegame.h
    exitstatus.h
    gamecontroller.cpp gamecontroller.h
    linereader.cpp linereader.h
    options.cpp options.h
    platform.cpp platform.h
    settings.cpp settings.h
    translator.cpp translator.h
)
target_link_libraries(bridge_app PUBLIC bridge_model PRIVATE bridge_translations)
target_precompile_headers(bridge_app PRIVATE <QCoreApplication> <QDateTime>)
set_source_files_properties(options.cpp PROPERTIES
    COMPILE_DEFINITIONS BRIDGE_VERSION="${PROJECT_VERSION}"
)

# The window program, less its main().
add_layer(bridge_desktop
    appearance.cpp appearance.h
    archivecontroller.cpp archivecontroller.h
    desktopgame.cpp desktopgame.h
    displayguard.cpp displayguard.h
    wiring.cpp wiring.h
)
target_link_libraries(bridge_desktop PUBLIC bridge_app bridge_store bridge_views)
target_precompile_headers(bridge_desktop PRIVATE <QApplication> <QDateTime> <QMainWindow>)

add_executable(bridge-crossing WIN32 windowmain.cpp)
target_link_libraries(bridge-crossing PRIVATE bridge_desktop)

add_executable(bridge-crossing-console consolemain.cpp)
target_link_libraries(bridge-crossing-console PRIVATE bridge_app)

add_subdirectory(package)
