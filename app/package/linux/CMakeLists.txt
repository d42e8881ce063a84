if(EXISTS /etc/debian_version)
    set(CMAKE_INSTALL_BINDIR games) # As its policy asks. Other systems may not have that in PATH.
endif()
install(TARGETS bridge-crossing bridge-crossing-console)

set(data ${CMAKE_INSTALL_DATADIR})
set(icons ${PROJECT_SOURCE_DIR}/ui/icons)
install(FILES bridge-crossing.desktop DESTINATION ${data}/applications)
install(FILES games.bridgecrossing.bridge_crossing.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${icons}/bridge-crossing.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size 32 48 64 128 256)
    install(FILES ${icons}/${size}.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
        RENAME bridge-crossing.png
    )
endforeach()
install(FILES copyright ${PROJECT_SOURCE_DIR}/docs/manual.ko.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/images DESTINATION ${CMAKE_INSTALL_DOCDIR}
    PATTERN *.gif EXCLUDE
)
function(install_compressed name folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name})
    execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${name}
        OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY
    )
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
install_compressed(bridge-crossing.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(bridge-crossing-console.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Bridge Crossing maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "In each column of the bridge one tile holds and the other breaks.
Play in a window or a terminal, in Korean or English."
)
# dpkg-shlibdeps finds the linked libraries; what Qt loads at run time has to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libcanberra0, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-cjk | fonts-nanum"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-noto-color-emoji, qt6-wayland, qt6-xdgdesktopportal-platformtheme"
)
# It only gives the game its Korean name in the mixer. As a recommendation, it would install a sound
# server where there is none.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libcanberra-pulse)
include(CPack)
