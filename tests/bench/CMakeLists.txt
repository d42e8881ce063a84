# Built by the target `benchmarks`, and run by scripts/bench.
add_executable(bench-empty-window emptywindow.cpp)
target_link_libraries(bench-empty-window PRIVATE Qt6::Widgets)

add_executable(bench-play play.cpp)
target_link_libraries(bench-play PRIVATE bridge_desktop Qt6::Test)

add_executable(bench-fill fill.cpp)
target_link_libraries(bench-fill PRIVATE bridge_store)

add_custom_target(benchmarks DEPENDS bench-empty-window bench-fill bench-play bridge-crossing)
