add_layer(bridge_views
    board/board.cpp board/board.h
    board/boardgeometry.cpp board/boardgeometry.h
    board/bridgeview.cpp board/bridgeview.h
    board/effects.cpp board/effects.h
    board/figures.cpp board/figures.h
    board/scenery.cpp board/scenery.h
    board/stepscript.cpp board/stepscript.h
    board/tileart.cpp board/tileart.h
    board/tiledelegate.cpp board/tiledelegate.h
    board/walker.cpp board/walker.h
    dialogs/aboutbox.cpp dialogs/aboutbox.h
    dialogs/codedialog.cpp dialogs/codedialog.h
    dialogs/erasebox.cpp dialogs/erasebox.h
    dialogs/helpdialog.cpp dialogs/helpdialog.h
    dialogs/keysdialog.cpp dialogs/keysdialog.h
    dialogs/partydialog.cpp dialogs/partydialog.h
    dialogs/recordsfiledialog.cpp dialogs/recordsfiledialog.h
    dialogs/unsavedbox.cpp dialogs/unsavedbox.h
    input/actions.cpp input/actions.h
    input/keyevents.cpp input/keyevents.h
    input/keyfilter.cpp input/keyfilter.h
    input/keymap.cpp input/keymap.h
    input/latininput.h
    input/pageguard.cpp input/pageguard.h
    mainwindow.cpp mainwindow.h
    pages/calendarpanel.cpp pages/calendarpanel.h
    pages/dailycard.cpp pages/dailycard.h
    pages/gamepage.cpp pages/gamepage.h
    pages/lengthspanel.cpp pages/lengthspanel.h
    pages/page.h
    pages/pagestack.cpp pages/pagestack.h
    pages/playpanel.cpp pages/playpanel.h
    pages/recordspage.cpp pages/recordspage.h
    pages/resultpanel.cpp pages/resultpanel.h
    pages/reviewpage.cpp pages/reviewpage.h
    pages/startpage.cpp pages/startpage.h
    style/badges.cpp style/badges.h
    style/colors.cpp style/colors.h
    style/gamestyle.cpp style/gamestyle.h
    style/picturecache.h
    style/scale.cpp style/scale.h
    style/textstyles.cpp style/textstyles.h
    viewmenu.cpp viewmenu.h
    widgets/actionbutton.cpp widgets/actionbutton.h
    widgets/announcer.cpp widgets/announcer.h
    widgets/daybadge.cpp widgets/daybadge.h
    widgets/daygrid.cpp widgets/daygrid.h
    widgets/fittedlabel.cpp widgets/fittedlabel.h
    widgets/footer.cpp widgets/footer.h
    widgets/historydelegate.cpp widgets/historydelegate.h
    widgets/keyfield.cpp widgets/keyfield.h
    widgets/lengthspinbox.cpp widgets/lengthspinbox.h
    widgets/medal.cpp widgets/medal.h
    widgets/nameedit.cpp widgets/nameedit.h
    widgets/notice.cpp widgets/notice.h
    widgets/partystrip.cpp widgets/partystrip.h
    widgets/plaintable.cpp widgets/plaintable.h
    widgets/retranslate.cpp widgets/retranslate.h
    widgets/rowdelegate.cpp widgets/rowdelegate.h
    widgets/slipchart.cpp widgets/slipchart.h
    widgets/stairdelegate.cpp widgets/stairdelegate.h
    widgets/textmaplabel.cpp widgets/textmaplabel.h
    widgets/turnbanner.cpp widgets/turnbanner.h
)
target_link_libraries(bridge_views PUBLIC bridge_model Qt6::Widgets PRIVATE bridge_ui)
target_precompile_headers(bridge_views PRIVATE
    <QApplication> <QDateTime> <QLabel> <QPainter> <QTableView> <QtEvents>
)
