cmake_minimum_required(VERSION 3.22)
project(bridge-crossing
    VERSION 1.6.0
    DESCRIPTION "Cross a glass bridge by luck and memory"
    LANGUAGES CXX
)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(BRIDGE_WARNINGS_AS_ERRORS "Stop at the first compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Or no layer could start until those under it were built.
# CMake gives these folders to moc, which needs nothing of the C++ library and is slow to read it.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Sql LinguistTools)
include(GNUInstallDirs)
if(WIN32)
    enable_language(RC)
endif()

if(MSVC)
    add_compile_options(/utf-8 /W4 $<$<BOOL:${BRIDGE_WARNINGS_AS_ERRORS}>:/WX>)
else()
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Woverloaded-virtual $<$<BOOL:${BRIDGE_WARNINGS_AS_ERRORS}>:-Werror>
    )
endif()
add_compile_definitions(
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
)

# A layer is a static library. Its includes start at the root, and a bare "string" does not
# compile in it, so no visible text can slip past tr().
function(add_layer name)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
endfunction()

# CMake 4 warns of a reused header that is not made, so builds without them must not ask for one.
function(reuse_precompiled_headers target donor)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${donor})
    endif()
endfunction()

add_subdirectory(model)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(views)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
