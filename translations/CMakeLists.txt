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

# The catalogues, embedded under :/i18n.
set(translated bridge-crossing_ko.ts)
set(plurals bridge-crossing_en.ts) # The source strings are English, but for their singular forms.
qt_add_translation(catalogues ${translated} ${plurals} OPTIONS -silent)
add_library(bridge_translations STATIC)
target_link_libraries(bridge_translations PRIVATE Qt6::Core)
qt_add_resources(bridge_translations catalogues
    PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues}
)

set(lupdate Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    @${CMAKE_CURRENT_BINARY_DIR}/sources.txt
)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${translated}
    COMMAND ${lupdate} -pluralonly -ts ${plurals}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)
