# What both programs share, and the console game. Qt Core only.
add_layer(bridge_app
    consolegame.cpp consolegame.h
    exitstatus.h
    gamecontroller.cpp gamecontroller.h
    linereader.cpp linereader.h
    options.cpp options.h
    platform.cpp platform.h
    translator.cpp translator.h
)
target_link_libraries(bridge_app PUBLIC bridge_model PRIVATE bridge_translations)
target_precompile_headers(bridge_app PRIVATE <QCoreApplication> <QDateTime>)
set_source_files_properties(options.cpp PROPERTIES
    COMPILE_DEFINITIONS BRIDGE_VERSION="${PROJECT_VERSION}"
)

add_executable(bridge-crossing-console consolemain.cpp)
target_link_libraries(bridge-crossing-console PRIVATE bridge_app)

