# A target of its own, so that the console program need not link Qt SQL.
add_layer(bridge_store
    answer.h
    archive.cpp archive.h
    archivefriends.cpp
    archivereading.cpp
    file/claims.cpp file/claims.h
    file/connection.cpp file/connection.h
    file/fileheader.cpp file/fileheader.h
    file/filewatch.cpp file/filewatch.h
    file/gamefile.cpp file/gamefile.h
    file/guardedfile.cpp file/guardedfile.h
    file/storefailure.cpp file/storefailure.h
    mergereport.cpp mergereport.h
    recovery/merger.cpp recovery/merger.h
    recovery/rowsource.cpp recovery/rowsource.h
    recovery/salvage.cpp recovery/salvage.h
    recovery/sidefiles.cpp recovery/sidefiles.h
    storeproblem.cpp storeproblem.h
    tables/friendtable.cpp tables/friendtable.h
    tables/gamerow.cpp tables/gamerow.h
    tables/gametable.cpp tables/gametable.h
    tables/merge.cpp tables/merge.h
    tables/recordtable.cpp tables/recordtable.h
    tables/schema.cpp tables/schema.h
    tables/tableshape.h
    transfer.cpp transfer.h
)
target_link_libraries(bridge_store PUBLIC bridge_model Qt6::Sql)
reuse_precompiled_headers(bridge_store bridge_model)
