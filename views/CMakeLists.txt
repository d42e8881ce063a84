add_layer(bridge_views
    actionbutton.cpp actionbutton.h
    actions.cpp actions.h
    announcer.cpp announcer.h
    board/board.cpp board/board.h
    board/boardgeometry.cpp board/boardgeometry.h
    board/bridgeview.cpp board/bridgeview.h
    board/figures.cpp board/figures.h
    board/picturecache.h
    board/scenery.cpp board/scenery.h
    board/tileart.cpp board/tileart.h
    board/tiledelegate.cpp board/tiledelegate.h
    board/walker.cpp board/walker.h
    codedialog.cpp codedialog.h
    colors.cpp colors.h
    dialogs.cpp dialogs.h
    gamepage.cpp gamepage.h
    gamestyle.cpp gamestyle.h
    helpdialog.cpp helpdialog.h
    keyfilter.cpp keyfilter.h
    latininput.h
    lengthspinbox.cpp lengthspinbox.h
    mainwindow.cpp mainwindow.h
    notice.cpp notice.h
    pagestack.cpp pagestack.h
    partydialog.cpp partydialog.h
    partystrip.cpp partystrip.h
    playpanel.cpp playpanel.h
    recordspage.cpp recordspage.h
    resultpanel.cpp resultpanel.h
    retranslate.cpp retranslate.h
    reviewpage.cpp reviewpage.h
    slipchart.cpp slipchart.h
    startpage.cpp startpage.h
    textmaplabel.cpp textmaplabel.h
    textstyles.cpp textstyles.h
    viewmenu.cpp viewmenu.h
)
set_target_properties(bridge_views PROPERTIES
    AUTOUIC ON
    AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui
)
target_link_libraries(bridge_views PUBLIC bridge_model Qt6::Widgets PRIVATE bridge_ui)
target_precompile_headers(bridge_views PRIVATE
    <QApplication> <QDateTime> <QLabel> <QPainter> <QTableView> <QtEvents>
)
