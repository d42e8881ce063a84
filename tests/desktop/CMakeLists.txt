# The real program on a real X server, with real key events: what offscreen tests cannot see.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

cmake_path(APPEND plugins ${QT6_INSTALL_PREFIX} ${QT6_INSTALL_PLUGINS})

set(environment
    GAME=$<TARGET_FILE:bridge-crossing> PLUGINS=${plugins} GAMES_QT=${Qt6_VERSION}
    HAS_ATSPI=$<BOOL:${QT_FEATURE_accessibility_atspi_bridge}>
)

# These mostly wait, and need a machine that is not busy, so they come after all the others.
get_directory_property(unit_tests DIRECTORY .. TESTS)

# add_desktop_test(NAME SERVICE MODULE) runs a Python test module beside one desktop service.
function(add_desktop_test name service module)
    add_test(NAME ${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/private-desktop ${service}
            /usr/bin/python3 -B -m unittest -v ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    )
    set_tests_properties(${name} PROPERTIES
        LABELS desktop
        ENVIRONMENT "${environment}"
        SKIP_RETURN_CODE 77
        DEPENDS "${unit_tests}"
    )
endfunction()

add_desktop_test(desktop/keys plain test_keys)
add_desktop_test(desktop/saving plain test_saving)
add_desktop_test(desktop/screens plain test_screens)
add_desktop_test(desktop/sound sound test_sound)
add_desktop_test(desktop/sound_server plain test_sound_server)
add_desktop_test(desktop/fcitx5 fcitx5 test_hangul_mode)
add_desktop_test(desktop/ibus ibus test_hangul_mode)
add_desktop_test(desktop/screen_reader a11y test_screen_reader)
