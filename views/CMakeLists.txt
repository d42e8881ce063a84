add_layer(bridge_views
    actionbutton.cpp actionbutton.h
    announcer.cpp announcer.h
    board/board.cpp board/board.h
    board/boardgeometry.cpp board/boardgeometry.h
    board/bridgeview.cpp board/bridgeview.h
    board/figures.cpp board/figures.h
    board/scenery.cpp board/scenery.h
    board/tileart.cpp board/tileart.h
    board/tiledelegate.cpp board/tiledelegate.h
    board/walker.cpp board/walker.h
    colors.cpp colors.h
    gamestyle.cpp gamestyle.h
    keyfilter.cpp keyfilter.h
    latininput.h
    lengthspinbox.cpp lengthspinbox.h
    notice.cpp notice.h
    retranslate.cpp retranslate.h
    textmaplabel.cpp textmaplabel.h
    textstyles.cpp textstyles.h
)
set_target_properties(bridge_views PROPERTIES
    AUTOUIC ON
    AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui
)
target_link_libraries(bridge_views PUBLIC bridge_model Qt6::Widgets PRIVATE bridge_ui)
target_precompile_headers(bridge_views PRIVATE
    <QApplication> <QDateTime> <QLabel> <QPainter> <QTableView> <QtEvents>
)
