# Built by the target `benchmarks`, and run by scripts/bench.
add_executable(bench-empty-window emptywindow.cpp)
target_link_libraries(bench-empty-window PRIVATE Qt6::Widgets)

add_executable(bench-play play.cpp)
target_link_libraries(bench-play PRIVATE bridge_desktop test_support)

add_executable(bench-fill fill.cpp)
target_link_libraries(bench-fill PRIVATE bridge_store test_support)

add_custom_target(benchmarks DEPENDS bench-empty-window bench-fill bench-play bridge-crossing)

find_package(X11 QUIET)
if(TARGET X11::Xtst AND TARGET X11::Xdamage)
    add_executable(bench-key-to-pixel keytopixel.cpp)
    target_link_libraries(bench-key-to-pixel PRIVATE X11::X11 X11::Xtst X11::Xdamage)

    add_library(bench-slow-disk MODULE slowdisk.cpp)
    set_target_properties(bench-slow-disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    add_dependencies(benchmarks bench-key-to-pixel bench-slow-disk)
endif()
