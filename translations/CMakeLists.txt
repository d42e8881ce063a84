# The catalogues, embedded under :/i18n. The target `update_translations` collects new strings.
add_library(bridge_translations STATIC)
target_link_libraries(bridge_translations PRIVATE Qt6::Core)
qt_add_translations(bridge_translations
    TS_FILES bridge-crossing_ko.ts
    SOURCES
        ${PROJECT_SOURCE_DIR}/app
        ${PROJECT_SOURCE_DIR}/model
        ${PROJECT_SOURCE_DIR}/ui
        ${PROJECT_SOURCE_DIR}/views
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete
)
