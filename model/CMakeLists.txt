add_layer(bridge_model
    rules/bridge.cpp rules/bridge.h
    rules/command.h
    rules/errors.h
    rules/game.cpp rules/game.h
    rules/memoryrate.h
    rules/score.cpp rules/score.h
    rules/trail.cpp rules/trail.h
    match/bridgecode.cpp match/bridgecode.h
    match/days.cpp match/days.h
    match/lineup.cpp match/lineup.h
    match/match.cpp match/match.h
    match/matchmaker.cpp match/matchmaker.h
    match/party.cpp match/party.h
    match/partysetup.cpp match/partysetup.h
    match/snapshot.cpp match/snapshot.h
    match/tag.cpp match/tag.h
    records/achievements.cpp records/achievements.h
    records/historyentry.h
    records/historyfilter.h
    records/honours.cpp records/honours.h
    records/statistics.cpp records/statistics.h
    friends/friendresult.cpp friends/friendresult.h
    friends/league.cpp friends/league.h
    friends/ownership.cpp friends/ownership.h
    friends/person.cpp friends/person.h
    friends/places.h
    friends/player.cpp friends/player.h
    friends/ranking.cpp friends/ranking.h
    friends/removal.cpp friends/removal.h
    friends/results.cpp friends/results.h
    friends/senders.cpp friends/senders.h
    text/chat.cpp text/chat.h
    text/input.cpp text/input.h
    text/keyboard.cpp text/keyboard.h
    text/names.cpp text/names.h
    text/pastereport.cpp text/pastereport.h
    text/preferences.h
    text/rankingtexts.cpp text/rankingtexts.h
    text/roster.cpp text/roster.h
    text/sharetext.cpp text/sharetext.h
    text/suggestion.cpp text/suggestion.h
    text/textmap.cpp text/textmap.h
    text/texts.cpp text/texts.h
    text/turns.cpp text/turns.h
    items/attemptmodel.cpp items/attemptmodel.h
    items/bridgetablemodel.cpp items/bridgetablemodel.h
    items/daymodel.cpp items/daymodel.h
    items/historymodel.cpp items/historymodel.h
    items/historyroles.h
    items/laddermodel.cpp items/laddermodel.h
    items/rankingmodel.cpp items/rankingmodel.h
    items/rostermodel.cpp items/rostermodel.h
    items/rosterpicks.cpp items/rosterpicks.h
    items/seatmodel.cpp items/seatmodel.h
    items/weekratemodel.cpp items/weekratemodel.h
)
target_link_libraries(bridge_model PUBLIC Qt6::Core)
target_precompile_headers(bridge_model PRIVATE <QCoreApplication> <QDateTime>)

add_subdirectory(store)
