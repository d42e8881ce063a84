add_layer(bridge_model
    rules/bridge.cpp rules/bridge.h
    rules/command.h
    rules/errors.h
    rules/game.cpp rules/game.h
    rules/memoryrate.h
    rules/score.cpp rules/score.h
    rules/trail.cpp rules/trail.h
    match/bridgecode.cpp match/bridgecode.h
    match/match.h
    match/matchmaker.cpp match/matchmaker.h
    match/party.cpp match/party.h
    match/series.h
    match/snapshot.cpp match/snapshot.h
    match/tag.cpp match/tag.h
    records/days.cpp records/days.h
    records/firstplay.cpp records/firstplay.h
    records/friendresult.cpp records/friendresult.h
    records/gamesummary.h
    records/historyentry.cpp records/historyentry.h
    records/league.cpp records/league.h
    records/mergereport.cpp records/mergereport.h
    records/overview.h
    records/person.cpp records/person.h
    records/places.h
    records/ranking.cpp records/ranking.h
    records/records.cpp records/records.h
    records/results.h
    records/senders.cpp records/senders.h
    records/storeproblem.cpp records/storeproblem.h
    records/work.h
    text/chat.cpp text/chat.h
    text/input.cpp text/input.h
    text/keyboard.cpp text/keyboard.h
    text/namelist.cpp text/namelist.h
    text/pastereport.cpp text/pastereport.h
    text/preferences.h
    text/rankingtexts.cpp text/rankingtexts.h
    text/roster.cpp text/roster.h
    text/shared.h
    text/sharetext.cpp text/sharetext.h
    text/textmap.cpp text/textmap.h
    text/texts.cpp text/texts.h
    items/attemptmodel.cpp items/attemptmodel.h
    items/bridgetablemodel.cpp items/bridgetablemodel.h
    items/daymodel.cpp items/daymodel.h
    items/historymodel.cpp items/historymodel.h
    items/historyroles.h
    items/laddermodel.cpp items/laddermodel.h
    items/rankingmodel.cpp items/rankingmodel.h
    items/seatmodel.cpp items/seatmodel.h
    items/weekratemodel.cpp items/weekratemodel.h
)
target_link_libraries(bridge_model PUBLIC Qt6::Core)
target_precompile_headers(bridge_model PRIVATE <QCoreApplication> <QDateTime>)

add_subdirectory(store)
