# Only the preset `fuzz` links the target.
add_library(fuzz_targets OBJECT parsers.cpp)
target_link_libraries(fuzz_targets PUBLIC bridge_store)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(fuzz-parsers)
    target_link_libraries(fuzz-parsers PRIVATE fuzz_targets)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
endif()
