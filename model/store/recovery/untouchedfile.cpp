#include "model/store/recovery/untouchedfile.h"

#include "model/store/file/fileheader.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

UntouchedFile::UntouchedFile(const QString &path, Use use)
{
    const auto holdsData = [&](QLatin1StringView suffix) {
        return QFileInfo(path + suffix).size() > 0;
    };
    if (use == Use::Reading && !holdsData("-wal"_L1) && !holdsData("-journal"_L1)) {
        m_connection.emplace(path, Connection::Access::Immutable);
        return;
    }
    const QString copy = m_folder.emplace().filePath(u"copy"_s);
    for (const auto suffix : {""_L1, "-wal"_L1, "-journal"_L1}) {
        if (holdsData(suffix) && !QFile::copy(path + suffix, copy + suffix))
            throw StoreFailure(StoreFailure::Kind::Unavailable, u"no room for a temporary copy"_s);
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    disownForeignLogs(copy, FileHeader::of(copy));
    m_connection.emplace(copy, Connection::Access::ReadWrite);
}
