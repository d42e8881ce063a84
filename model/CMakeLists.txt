add_layer(bridge_model
    attemptmodel.cpp attemptmodel.h
    bridge.cpp bridge.h
    bridgecode.cpp bridgecode.h
    bridgetablemodel.cpp bridgetablemodel.h
    command.h
    daymodel.cpp daymodel.h
    days.cpp days.h
    errors.cpp errors.h
    game.cpp game.h
    historymodel.cpp historymodel.h
    historyroles.h
    input.cpp input.h
    keyboard.cpp keyboard.h
    lengthtablemodel.cpp lengthtablemodel.h
    match.h
    matchmaker.cpp matchmaker.h
    mergereport.cpp mergereport.h
    party.cpp party.h
    preferences.h
    records.cpp records.h
    score.cpp score.h
    scoretablemodel.cpp scoretablemodel.h
    seatmodel.cpp seatmodel.h
    series.h
    sharedresult.cpp sharedresult.h
    sharetext.cpp sharetext.h
    snapshot.cpp snapshot.h
    statistics.cpp statistics.h
    storeproblem.cpp storeproblem.h
    textmap.cpp textmap.h
    texts.cpp texts.h
    trail.cpp trail.h
    work.h
)
target_link_libraries(bridge_model PUBLIC Qt6::Core)
target_precompile_headers(bridge_model PRIVATE <QCoreApplication> <QDateTime>)

add_subdirectory(store)
