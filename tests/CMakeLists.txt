find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC
    support/games.cpp support/games.h
    support/referee.cpp support/referee.h
    support/scratchstore.h
)
target_link_libraries(test_support PUBLIC bridge_model Qt6::Test)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)
target_precompile_headers(test_support PRIVATE <QRandomGenerator> <QSignalSpy> <QTest>)

add_library(test_window STATIC
    support/screens.h
    support/testwindow.cpp support/testwindow.h
)
target_link_libraries(test_window PUBLIC test_support bridge_desktop)
target_precompile_headers(test_window PRIVATE <QLabel> <QPushButton> <QTableView> <QTest>)

# Whatever Qt or fontconfig would read or write in the user's home goes here instead.
set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
set(scratch_home XDG_CONFIG_HOME=${home} XDG_DATA_HOME=${home} XDG_CACHE_HOME=${home})

# add_unit_test(NAME LIBRARY...) builds NAME.cpp against the lowest layer that it needs.
function(add_unit_test name)
    file(GLOB source */${name}.cpp)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(test_window IN_LIST ARGN)
        target_precompile_headers(${name} REUSE_FROM test_window)
    elseif(NOT bridge_store IN_LIST ARGN)
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${scratch_home}")
endfunction()

# The model
add_unit_test(tst_bridgecode)
add_unit_test(tst_bridgetablemodel)
add_unit_test(tst_game)
add_unit_test(tst_input)
add_unit_test(tst_party)
add_unit_test(tst_sharetext bridge_app)

# The store
add_unit_test(tst_archive bridge_store)
add_unit_test(tst_archivefaults bridge_store)
add_unit_test(tst_archivekill bridge_store)

# The controller and the console
add_unit_test(tst_consolegame bridge_app)
add_unit_test(tst_gamecontroller bridge_app)
add_unit_test(tst_options bridge_app)
add_unit_test(tst_programs)
add_unit_test(tst_settings bridge_app)

# The window
add_unit_test(tst_accessibility test_window)
add_unit_test(tst_appearance test_window)
add_unit_test(tst_board test_window)
add_unit_test(tst_keys test_window)
add_unit_test(tst_lengthspinbox test_window)
add_unit_test(tst_monkey test_window)
add_unit_test(tst_partyrelay test_window)
add_unit_test(tst_recordspage test_window)
add_unit_test(tst_requirements test_window)
add_unit_test(tst_resume test_window)
add_unit_test(tst_sharing test_window)

# The source tree
add_unit_test(tst_layers)
add_unit_test(tst_translations)

add_subdirectory(desktop)
add_subdirectory(bench)
