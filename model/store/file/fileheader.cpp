#include "model/store/file/fileheader.h"

#include "model/store/file/storefailure.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <bit>

using namespace Qt::StringLiterals;

namespace {

constexpr int headerBytes = 100;
constexpr int changeCountOffset = 24;

quint32 numberAt(const QByteArray &bytes, qsizetype offset)
{
    return offset + 4 <= bytes.size() ? qFromBigEndian<quint32>(bytes.constData() + offset) : 0;
}

/// A rollback journal is a run of segments: a header as long as a sector, then the old pages, each
/// between its number and a checksum. The old first page has the file's count of changes.
std::optional<quint32> changeCountBefore(QFile &journal)
{
    const QByteArray first = journal.read(28);
    const qint64 sector = numberAt(first, 20);
    const qint64 record = qint64{numberAt(first, 24)} + 8;
    for (qint64 place = 0; sector >= 32 && place < journal.size() && journal.seek(place);) {
        const qint64 pages = numberAt(journal.read(12), 8);
        place += sector;
        for (qint64 page = 0; page < pages && place < journal.size(); ++page, place += record) {
            const QByteArray start = journal.seek(place) ? journal.read(32) : QByteArray();
            if (numberAt(start, 0) == 1 && start.size() == 32)
                return numberAt(start, 4 + changeCountOffset);
        }
        place = (place + sector - 1) / sector * sector;
    }
    return std::nullopt;
}

/// A transaction raises the file's count of changes by one at most. Until it has touched the first
/// page, it has not changed the file's size either.
bool hasForeignJournal(const QString &path, const FileHeader &header)
{
    QFile journal(path + "-journal"_L1);
    if (!journal.open(QIODevice::ReadOnly) || journal.size() < headerBytes)
        return false;
    const qint64 pagesBefore = numberAt(journal.peek(20), 16);
    const std::optional<quint32> before = pagesBefore == 0 ? 0 : changeCountBefore(journal);
    const bool fits = before ? header.changeCount - *before <= 1
                             : header.fileSize == pagesBefore * header.pageSize;
    // The last term makes sure that no other window has saved in the meantime.
    return !fits && FileHeader::of(path).changeCount == header.changeCount;
}

void disown(const QString &log)
{
    const QString name = log + ".foreign"_L1;
    QFile::remove(name);
    if (!QFile::rename(log, name))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"another file's log is in the way"_s);
    qCWarning(storeLog) << "renamed a log that belongs to another file";
}

} // namespace

FileHeader FileHeader::of(const QString &path)
{
    QFile file(path);
    FileHeader header;
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return header;
    header.fileSize = file.size();
    const QByteArray bytes = file.read(headerBytes);
    const quint32 pageField = numberAt(bytes, 16) >> 16;
    const quint32 pageSize = pageField == 1 ? 0x10000 : pageField;
    header.isSqlite = bytes.size() == headerBytes && bytes.startsWith("SQLite format 3")
                      && pageSize >= 512 && std::has_single_bit(pageSize);
    if (!header.isSqlite)
        return header;
    const auto byte = [&](int offset) { return static_cast<quint8>(bytes[offset]); };
    header.pageSize = static_cast<int>(pageSize);
    header.usablePageSize = header.pageSize - byte(20);
    header.isCutShort = header.fileSize < qint64{numberAt(bytes, 28)} * pageSize;
    header.usesWal = byte(19) == 2;
    header.hasUnknownLayout = byte(18) > 2 || byte(19) > 2;
    header.changeCount = numberAt(bytes, changeCountOffset);
    header.userVersion = static_cast<int>(numberAt(bytes, 60));
    header.applicationId = static_cast<int>(numberAt(bytes, 68));
    return header;
}

QByteArray firstPagesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(firstPagesBytes)
                                                                  : QByteArray();
}

QString realFileOf(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isSymbolicLink())
        return file.absoluteFilePath();
    return file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
}

void disownForeignLogs(const QString &path, const FileHeader &header)
{
    if (!header.isSqlite)
        return;
    if (!header.usesWal && QFile::exists(path + "-wal"_L1))
        disown(path + "-wal"_L1);
    if (hasForeignJournal(path, header))
        disown(path + "-journal"_L1);
}
