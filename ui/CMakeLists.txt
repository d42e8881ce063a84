# The forms, as headers for the views, and the icons, embedded under :/icons.
# Not AUTOUIC: with Ninja, a changed form would reach the program only on the second build.
qt_wrap_ui(forms
    calendarpanel.ui
    codedialog.ui
    dailycard.ui
    friendspage.ui
    gamepage.ui
    helpdialog.ui
    keyrow.ui
    keysdialog.ui
    mainwindow.ui
    namedialog.ui
    partydialog.ui
    playerdialog.ui
    playerrow.ui
    playpanel.ui
    recordspage.ui
    resultpanel.ui
    reviewpage.ui
    rosterdialog.ui
    skillpanel.ui
    startpage.ui
    workbar.ui
)
add_library(bridge_ui STATIC ${forms})
target_include_directories(bridge_ui INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bridge_ui PRIVATE Qt6::Core)
qt_add_resources(bridge_ui icons
    PREFIX /
    FILES icons/32.png icons/64.png
)
