# A target of its own, so that the console program need not link Qt SQL.
add_layer(bridge_store
    archive.cpp archive.h
    claims.cpp claims.h
    connection.cpp connection.h
    gamefile.cpp gamefile.h
    gametable.cpp gametable.h
    recordtable.cpp recordtable.h
    storelog.cpp storelog.h
)
target_link_libraries(bridge_store PUBLIC bridge_model Qt6::Sql)
target_precompile_headers(bridge_store PRIVATE <QCoreApplication> <QDateTime> <QSqlQuery>)
