# What both programs share, and the console game. Qt Core only.
add_layer(bridge_app
    common/options.cpp common/options.h
    common/platform.h
    common/settings.cpp common/settings.h
    common/translator.cpp common/translator.h
    console/consolegame.cpp console/consolegame.h
    console/linereader.cpp console/linereader.h
    gamecontroller.cpp gamecontroller.h
)
if(WIN32)
    target_sources(bridge_app PRIVATE common/platform_windows.cpp)
else()
    target_sources(bridge_app PRIVATE common/platform_posix.cpp)
endif()
target_link_libraries(bridge_app PUBLIC bridge_model PRIVATE bridge_translations)
reuse_precompiled_headers(bridge_app bridge_model)
target_compile_definitions(bridge_app PRIVATE BRIDGE_VERSION="${PROJECT_VERSION}")

# The window program, less its main().
add_layer(bridge_desktop
    achievementscontroller.cpp achievementscontroller.h
    archivecontroller.cpp archivecontroller.h
    closingcontroller.cpp closingcontroller.h
    desktop/appearance.cpp desktop/appearance.h
    desktop/classicgame.cpp
    desktop/desktopgame.cpp desktop/desktopgame.h
    desktop/displayguard.cpp desktop/displayguard.h
    desktop/friendswiring.cpp
    desktop/preferencewiring.cpp
    desktop/recordscommand.cpp desktop/recordscommand.h
    desktop/recordswiring.cpp
    desktop/sounds.cpp desktop/sounds.h
    desktop/storewiring.cpp
    desktop/system.h
    desktop/wiring.h
    friendscontroller.cpp friendscontroller.h
    partycontroller.cpp partycontroller.h
    recordscontroller.cpp recordscontroller.h
    storethread.cpp storethread.h
)
if(WIN32)
    target_sources(bridge_desktop PRIVATE desktop/system_windows.cpp)
    target_link_libraries(bridge_desktop PRIVATE winmm)
else()
    target_sources(bridge_desktop PRIVATE desktop/system_posix.cpp)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(bridge_desktop PRIVATE Qt6::DBus)
    find_path(CANBERRA_HEADERS canberra.h)
    if(CANBERRA_HEADERS) # Without it, the game is silent.
        target_include_directories(bridge_desktop SYSTEM PRIVATE ${CANBERRA_HEADERS})
        target_compile_definitions(bridge_desktop PRIVATE BRIDGE_CANBERRA)
    endif()
endif()
target_link_libraries(bridge_desktop PUBLIC bridge_app bridge_store bridge_views)
reuse_precompiled_headers(bridge_desktop bridge_views)

add_executable(bridge-crossing WIN32 desktop/windowmain.cpp)
target_link_libraries(bridge-crossing PRIVATE bridge_desktop)

add_executable(bridge-crossing-console console/consolemain.cpp)
target_link_libraries(bridge-crossing-console PRIVATE bridge_app)

# The sounds lie at the same place relative to the program, in the build and once installed.
if(WIN32)
    set(sounds sounds)
    set(installed_sounds sounds)
else()
    set(sounds ../share/games/bridge-crossing)
    set(installed_sounds share/games/bridge-crossing)
endif()
target_compile_definitions(bridge_desktop PRIVATE BRIDGE_SOUNDS="${sounds}")
set(sound_files up down strain shatter slip win)
list(TRANSFORM sound_files REPLACE ".+" "${PROJECT_SOURCE_DIR}/ui/sounds/\\0.wav")
set(built_sounds $<TARGET_FILE_DIR:bridge-crossing>/${sounds})
add_custom_command(TARGET bridge-crossing POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E make_directory ${built_sounds}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${sound_files} ${built_sounds}
    VERBATIM
)
set_property(TARGET bridge-crossing APPEND PROPERTY LINK_DEPENDS ${sound_files})
install(FILES ${sound_files} DESTINATION ${installed_sounds})

add_subdirectory(package)
