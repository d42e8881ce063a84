# A target of its own, so that the console program need not link Qt SQL.
add_layer(bridge_store
    archive.cpp archive.h
    claims.cpp claims.h
    connection.cpp connection.h
    fileheader.cpp fileheader.h
    filewatch.cpp filewatch.h
    gamefile.cpp gamefile.h
    gamerow.cpp gamerow.h
    gamesource.cpp gamesource.h
    gametable.cpp gametable.h
    guardedfile.cpp guardedfile.h
    merge.cpp merge.h
    opening.cpp opening.h
    recordtable.cpp recordtable.h
    salvage.cpp salvage.h
    schema.cpp schema.h
    sidefiles.cpp sidefiles.h
    storefailure.cpp storefailure.h
    transfer.cpp transfer.h
    untouchedfile.cpp untouchedfile.h
)
target_link_libraries(bridge_store PUBLIC bridge_model Qt6::Sql)
target_precompile_headers(bridge_store PRIVATE <QCoreApplication> <QDateTime> <QSqlQuery>)
