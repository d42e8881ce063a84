find_package(Qt6 REQUIRED COMPONENTS Test)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion) # Qt's own QTRY macros narrow a long, in the test's file.
endif()

# Where files are joined, an edit to one test recompiles this many.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 14)

add_library(test_support STATIC
    support/games.cpp support/games.h
    support/referee.cpp support/referee.h
    support/registry.cpp support/registry.h
    support/sandbox.cpp support/sandbox.h
)
target_link_libraries(test_support PUBLIC bridge_model Qt6::Test)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    WINDOW_PROGRAM="$<TARGET_FILE:bridge-crossing>"
    CONSOLE_PROGRAM="$<TARGET_FILE:bridge-crossing-console>"
    TRANSLATED_SOURCES="${PROJECT_BINARY_DIR}/translations/sources.txt"
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)

configure_file(support/screen.json screen.json COPYONLY)

if(CMAKE_CROSSCOMPILING)
    # Wine has no Hangul font, and in the folder that offscreen Qt is given it skips *.ttc.
    set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts)
    file(MAKE_DIRECTORY ${fonts})
    foreach(face NotoSansCJK-Regular NotoSansCJK-Bold)
        file(CREATE_LINK /usr/share/fonts/opentype/noto/${face}.ttc ${fonts}/${face}.otf SYMBOLIC)
    endforeach()
    target_compile_definitions(test_support PUBLIC WINE_FONTS="Z:${fonts}")
endif()

set(posix_only
    links # Windows makes symbolic links only for an administrator.
    unwritable # It gives up root, and limits the size of files.
)
if(CMAKE_CROSSCOMPILING)
    list(APPEND posix_only translations) # It runs the host's lupdate.
endif()

# A warning fails a test. For the window's tests TestWindow sees to that, and excuses the offscreen
# plugin. In these two, newer Qt's own model tester warns that there is no Qt GUI.
set(warned_by_qt archive bridgetablemodel)
if(CMAKE_CROSSCOMPILING)
    list(APPEND warned_by_qt programs) # Under Wine, a folder that a program ran in may not be removable yet.
endif()

# add_test_program(FOLDER LAYER NAME...) builds FOLDER/tst_NAME.cpp, for each NAME, into one program
# that links the lowest layer they need. CTest runs each in a process of its own, as FOLDER/NAME.
function(add_test_program folder layer)
    set(program ${folder}-tests)
    add_executable(${program})
    target_link_libraries(${program} PRIVATE test_support ${layer})
    if(folder STREQUAL "views")
        target_sources(${program} PRIVATE
            support/cuttexts.cpp support/pictures.cpp support/testwindow.cpp support/widgetsmain.cpp
        )
    else()
        target_sources(${program} PRIVATE support/coremain.cpp)
    endif()
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${program} PRIVATE <QTest>)
    endif()
    foreach(name IN LISTS ARGN)
        add_test(NAME ${folder}/${name} COMMAND ${program} ${name})
        if(WIN32 AND name IN_LIST posix_only)
            set_tests_properties(${folder}/${name} PROPERTIES DISABLED ON)
            continue()
        endif()
        target_sources(${program} PRIVATE ${folder}/tst_${name}.cpp)
        if(NOT folder STREQUAL "views" AND NOT name IN_LIST warned_by_qt)
            set_tests_properties(${folder}/${name} PROPERTIES FAIL_REGULAR_EXPRESSION QWARN)
        endif()
    endforeach()
endfunction()

add_test_program(model bridge_model
    bridgecode
    bridgetablemodel
    contest
    game
    input
    party
    roster
    snapshot
    whoiswho
)
add_test_program(store bridge_store
    archive
    archivefaults
    archivekill
    friendresults
    links
    merge
    missingdriver
    powercut
    replacedfile
    rescue
    streak
    transfer
    unwritable
)
add_test_program(app bridge_desktop
    chat
    consolegame
    controllers
    gamecontroller
    layers
    league
    options
    programs
    settings
    sharetext
    translations
)
add_test_program(views bridge_desktop
    accessibility
    appearance
    board
    classicgame
    daily
    friends
    itemviews
    keys
    latestore
    lengthspinbox
    marks
    monkey
    pageguard
    partymonkey
    partyrelay
    partyseats
    pictures
    recordspage
    requirements
    resume
    rosterpicker
    saving
    scale
    schoollab
    sharing
    sounds
    stage
    suspense
    tiles
    waiting
    wanderer
    wholetext
)
target_sources(store-tests PRIVATE support/disktap.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # They stand in for functions of the C library's and of Qt's.
    set_target_properties(store-tests views-tests PROPERTIES ENABLE_EXPORTS ON)
    target_link_libraries(views-tests PRIVATE ${CMAKE_DL_LIBS})
endif()
add_dependencies(app-tests bridge-crossing bridge-crossing-console)
add_dependencies(views-tests bridge-crossing) # For its sounds.
# The longest start first.
set_tests_properties(views/monkey views/saving views/scale PROPERTIES COST 100)

set_property(TEST views/pictures APPEND PROPERTY ENVIRONMENT
    TZ=KST-9 FONTCONFIG_FILE=${CMAKE_CURRENT_SOURCE_DIR}/support/fonts.conf
)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # On a disk, the monkey would spend half of its time waiting for each move's syncs.
    set_property(TEST views/monkey APPEND PROPERTY ENVIRONMENT TMPDIR=/dev/shm)
    add_test(NAME scripts/setup COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/test-setup)
endif()

add_subdirectory(desktop)
# Built only on request. clang-tidy compiles them too, which keeps them sound.
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
