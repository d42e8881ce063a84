# lupdate must be given the files of every layer; it does not follow linked libraries. A new file
# is seen, because listing it in its layer makes CMake run again.
set(sources)
foreach(layer app model ui views)
    set(folder ${PROJECT_SOURCE_DIR}/${layer})
    file(GLOB_RECURSE found ${folder}/*.cpp ${folder}/*.h ${folder}/*.ui)
    list(APPEND sources ${found})
endforeach()

# tst_translations checks the catalogues against the very same files.
list(JOIN sources "\n" lines)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/sources.txt "${lines}\n")

# The catalogues, embedded under :/i18n. The target `update_translations` collects new strings.
add_library(bridge_translations STATIC)
target_link_libraries(bridge_translations PRIVATE Qt6::Core)
qt_add_translations(bridge_translations
    TS_FILES bridge-crossing_ko.ts
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete
)
