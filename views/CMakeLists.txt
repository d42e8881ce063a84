add_layer(bridge_views
    board/board.cpp board/board.h
    board/boardgeometry.cpp board/boardgeometry.h
    board/bridgeview.cpp board/bridgeview.h
    board/deck.cpp board/deck.h
    board/effects.cpp board/effects.h
    board/figures.cpp board/figures.h
    board/landscape.cpp board/landscape.h
    board/light.cpp board/light.h
    board/scenery.cpp board/scenery.h
    board/stepscript.cpp board/stepscript.h
    board/tileart.cpp board/tileart.h
    board/tiledelegate.cpp board/tiledelegate.h
    board/walker.cpp board/walker.h
    dialogs/codedialog.cpp dialogs/codedialog.h
    dialogs/erasebox.cpp dialogs/erasebox.h
    dialogs/helpdialog.cpp dialogs/helpdialog.h
    dialogs/keyfield.cpp dialogs/keyfield.h
    dialogs/keysdialog.cpp dialogs/keysdialog.h
    dialogs/recordsfiledialog.cpp dialogs/recordsfiledialog.h
    dialogs/unsavedbox.cpp dialogs/unsavedbox.h
    friends/championbutton.cpp friends/championbutton.h
    friends/friendspage.cpp friends/friendspage.h
    friends/namedialog.cpp friends/namedialog.h
    friends/ownerbox.cpp friends/ownerbox.h
    friends/playerdialog.cpp friends/playerdialog.h
    friends/podium.cpp friends/podium.h
    friends/removalbox.cpp friends/removalbox.h
    game/gamepage.cpp game/gamepage.h
    game/medal.cpp game/medal.h
    game/playpanel.cpp game/playpanel.h
    game/resultpanel.cpp game/resultpanel.h
    game/textmaplabel.cpp game/textmaplabel.h
    input/actions.cpp input/actions.h
    input/inputfilter.cpp input/inputfilter.h
    input/keyevents.cpp input/keyevents.h
    input/keymap.cpp input/keymap.h
    input/latininput.h
    input/pageguard.cpp input/pageguard.h
    input/pastes.cpp input/pastes.h
    mainwindow.cpp mainwindow.h
    messages/messages.cpp messages/messages.h
    messages/workbar.cpp messages/workbar.h
    page.h
    pagestack.cpp pagestack.h
    party/partydialog.cpp party/partydialog.h
    party/partystrip.cpp party/partystrip.h
    party/rosterdialog.cpp party/rosterdialog.h
    party/rostertable.cpp party/rostertable.h
    party/seatedit.cpp party/seatedit.h
    party/seatgrid.cpp party/seatgrid.h
    party/syllableguard.cpp party/syllableguard.h
    party/turnbanner.cpp party/turnbanner.h
    records/calendarpanel.cpp records/calendarpanel.h
    records/historydelegate.cpp records/historydelegate.h
    records/recordspage.cpp records/recordspage.h
    records/rungdelegate.cpp records/rungdelegate.h
    records/skillpanel.cpp records/skillpanel.h
    records/weekdelegate.cpp records/weekdelegate.h
    requestdialog.h
    review/reviewpage.cpp review/reviewpage.h
    review/stairdelegate.cpp review/stairdelegate.h
    start/dailycard.cpp start/dailycard.h
    start/logo.cpp start/logo.h
    start/startpage.cpp start/startpage.h
    style/badges.cpp style/badges.h
    style/colors.cpp style/colors.h
    style/gamestyle.cpp style/gamestyle.h
    style/picturecache.h
    style/scale.cpp style/scale.h
    style/textstyles.cpp style/textstyles.h
    viewmenu.cpp viewmenu.h
    widgets/actionbutton.cpp widgets/actionbutton.h
    widgets/announcer.cpp widgets/announcer.h
    widgets/daygrid.cpp widgets/daygrid.h
    widgets/fielderror.cpp widgets/fielderror.h
    widgets/fittedlabel.cpp widgets/fittedlabel.h
    widgets/lengthspinbox.cpp widgets/lengthspinbox.h
    widgets/nameedit.cpp widgets/nameedit.h
    widgets/notice.cpp widgets/notice.h
    widgets/pill.cpp widgets/pill.h
    widgets/plaintable.cpp widgets/plaintable.h
    widgets/rankingdelegate.cpp widgets/rankingdelegate.h
    widgets/rankingtable.cpp widgets/rankingtable.h
    widgets/retranslate.cpp widgets/retranslate.h
    widgets/rowdelegate.cpp widgets/rowdelegate.h
    widgets/slotlist.cpp widgets/slotlist.h
    widgets/soundbutton.cpp widgets/soundbutton.h
)
target_link_libraries(bridge_views PUBLIC bridge_model Qt6::Widgets PRIVATE bridge_ui)
target_precompile_headers(bridge_views PRIVATE
    <QApplication> <QDateTime> <QLabel> <QPainter> <QTableView> <QtEvents>
)
