foreach(program bridge-crossing bridge-crossing-console)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO) # It is among the resources.
    endif()
    install(TARGETS ${program} DESTINATION .)
endforeach()

# The rest takes its parts from the Debian machine on which scripts/windows runs.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Sql Qt6::Widgets DESTINATION .)
set(plugins $ENV{BRIDGE_WINDOWS_CACHE}/qt/plugins)
install(FILES ${plugins}/platforms/qwindows.dll DESTINATION plugins/platforms)
install(FILES ${plugins}/sqldrivers/qsqlite.dll DESTINATION plugins/sqldrivers)
install(FILES ${QT_HOST_PATH}/share/qt6/translations/qtbase_ko.qm DESTINATION translations)
install(FILES qt.conf DESTINATION .)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(library libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY
    )
    execute_process(COMMAND ${CMAKE_STRIP} -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${library} ${found}
        COMMAND_ERROR_IS_FATAL ANY
    )
    install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${library} DESTINATION .)
endforeach()

# Windows has nothing that opens Markdown.
set(docs ${PROJECT_SOURCE_DIR}/docs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${docs}/manual.ko.md)
execute_process(COMMAND cmark-gfm --extension table ${docs}/manual.ko.md
    OUTPUT_VARIABLE manual COMMAND_ERROR_IS_FATAL ANY
)
configure_file(manual.html.in manual.html @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/manual.html DESTINATION .)
install(DIRECTORY ${docs}/images DESTINATION . PATTERN *.gif EXCLUDE)

set(qt_source $ENV{BRIDGE_WINDOWS_CACHE}/qtbase)
file(STRINGS $ENV{BRIDGE_WINDOWS_CACHE}/qt-source.txt qt_source_version)
file(STRINGS $ENV{BRIDGE_WINDOWS_CACHE}/sqlite-source.txt sqlite_source_version)
file(READ $ENV{BRIDGE_WINDOWS_CACHE}/qt-options.txt qt_options)
foreach(package qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common nsis-common)
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}" ${package}
        OUTPUT_VARIABLE source_of_${package} COMMAND_ERROR_IS_FATAL ANY
    )
endforeach()
execute_process(COMMAND dpkg-query --show "--showformat=\${Built-Using}" gcc-mingw-w64-x86-64-posix-runtime
    OUTPUT_VARIABLE gcc_source COMMAND_ERROR_IS_FATAL ANY
)
configure_file(NOTICE.txt.in NOTICE.txt @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICE.txt DESTINATION licenses)
install(DIRECTORY ${qt_source}/LICENSES/ DESTINATION licenses/qt PATTERN *Commercial* EXCLUDE)
install(FILES ${qt_source}/debian/copyright DESTINATION licenses RENAME qt-copyright.txt)
file(GLOB_RECURSE notices RELATIVE ${qt_source}/src/3rdparty
    ${qt_source}/src/3rdparty/*LICENSE* ${qt_source}/src/3rdparty/*LICENCE*
    ${qt_source}/src/3rdparty/COPYING* ${qt_source}/src/3rdparty/FTL.TXT
)
list(FILTER notices EXCLUDE REGEX "^(android|gradle|libjpeg|libpsl|pixman|Vulkan|wasm|xcb)")
foreach(notice IN LISTS notices)
    string(REPLACE / - name ${notice})
    install(FILES ${qt_source}/src/3rdparty/${notice} DESTINATION licenses/qt-third-party RENAME ${name})
endforeach()
set(owners gcc mingw-w64 nsis)
set(packages gcc-mingw-w64-base mingw-w64-common nsis-common)
foreach(owner package IN ZIP_LISTS owners packages)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${owner}-copyright.txt)
endforeach()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME bridge-crossing-${PROJECT_VERSION}-windows)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/ui/icons/bridge-crossing.ico)
# CPack's own installer script asks for an administrator, so it gets the one in this folder.
set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
include(CPack)
