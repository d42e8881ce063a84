#include "model/store/recovery/salvage.h"

#include "model/store/file/fileheader.h"
#include "model/store/file/storefailure.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

using namespace Qt::StringLiterals;

// sqlite.org/fileformat.html, "Record Format": the length of a header, then in it a number for the
// type of each column, then the columns' bytes.

namespace {

constexpr qsizetype chunkBytes = 0x10000; // The largest page.

QByteArray bytesAt(QFile &file, qint64 place, qint64 size)
{
    return file.seek(place) ? file.read(size) : QByteArray();
}

/// Both an id and a code are letters and digits, with a hyphen among them.
bool looksLikeKey(QByteArrayView text)
{
    return text.contains('-') && std::all_of(text.begin(), text.end(), [](char character) {
               return character == '-' || std::isalnum(static_cast<quint8>(character)) != 0;
           });
}

/// Unset if the header is not whole, or has a type that no row of ours has.
std::optional<QList<qint64>> typesIn(QByteArrayView header)
{
    QList<qint64> types;
    qint64 type = 0;
    for (const char byte : header) {
        type = type << 7 | (byte & 0x7f);
        if (type > 1 << 28)
            return std::nullopt;
        if ((byte & 0x80) == 0)
            types.append(std::exchange(type, 0));
    }
    const bool known = std::ranges::none_of(
        types, [](qint64 found) { return found == 7 || found == 10 || found == 11; });
    return known && type == 0 ? std::optional(types) : std::nullopt;
}

qint64 sizeOfType(qint64 type)
{
    constexpr std::array<int, 12> fixed = {0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0};
    return type < 12 ? fixed.at(type) : (type - 12) / 2;
}

QVariant valueOfType(qint64 type, QByteArrayView bytes)
{
    if (type == 0)
        return {};
    if (type >= 12)
        return QString::fromUtf8(bytes);
    if (type >= 8)
        return type - 8;
    quint64 number = (bytes.front() & 0x80) != 0 ? ~0ULL : 0;
    for (const char byte : bytes)
        number = number << 8 | static_cast<quint8>(byte);
    return static_cast<qint64>(number);
}

/// A row too long for its page goes on in a chain of pages, each led by the number of the next.
struct Pages
{
    QByteArray payloadAt(QByteArrayView bytes, qint64 size);

    QFile file;
    FileHeader header = FileHeader::of(file.fileName());
    qint64 readsLeft = 4 * header.fileSize / header.pageSize; ///< A chain may be a loop.
};

QByteArray Pages::payloadAt(QByteArrayView bytes, qint64 size)
{
    const qint64 usable = header.usablePageSize;
    if (size <= usable - 35)
        return bytes.first(std::min<qint64>(size, bytes.size())).toByteArray();
    const qint64 least = (usable - 12) * 32 / 255 - 23;
    const qint64 fitting = least + (size - least) % (usable - 4);
    const qint64 local = fitting <= usable - 35 ? fitting : least;
    if (local + 4 > bytes.size())
        return {};
    QByteArray payload = bytes.first(local).toByteArray();
    qint64 page = qFromBigEndian<quint32>(bytes.data() + local);
    while (payload.size() < size && page > 0 && readsLeft-- > 0) {
        const QByteArray overflow = bytesAt(file, (page - 1) * header.pageSize, usable);
        if (overflow.size() < usable)
            break;
        page = qFromBigEndian<quint32>(overflow.constData());
        payload += overflow.sliced(4);
    }
    return payload;
}

std::optional<QVariantList> rowAt(QByteArrayView bytes, const TableShape &table, Pages &pages)
{
    const qsizetype headerSize = static_cast<quint8>(bytes.front());
    if (headerSize <= table.oldestColumnCount || headerSize > 64
        || headerSize + table.keyLength > bytes.size()
        || !looksLikeKey(bytes.sliced(headerSize, table.keyLength)))
        return std::nullopt;
    const auto types = typesIn(bytes.sliced(1, headerSize - 1));
    if (!types || types->size() <= table.oldestColumnCount)
        return std::nullopt;
    qint64 size = headerSize;
    for (const qint64 type : *types)
        size += sizeOfType(type);
    if (size > TableShape::largestRow)
        return QVariantList();
    const QByteArray payload = pages.payloadAt(bytes, size);
    if (payload.size() < size)
        return std::nullopt;
    QVariantList row;
    qint64 place = headerSize;
    for (const qint64 type : *types) {
        row.append(valueOfType(type, QByteArrayView(payload).sliced(place, sizeOfType(type))));
        place += sizeOfType(type);
    }
    return row;
}

void searchFile(QFile &file, const TableShape &table, Pages &pages, const TakeRow &take)
{
    if (!file.open(QIODevice::ReadOnly))
        throw StoreFailure(StoreFailure::Kind::Unavailable, file.errorString());
    // The first two types of a row: NULL for the primary key, and a text of the key's length.
    const QByteArray signature = QByteArray(1, '\0') + static_cast<char>(13 + 2 * table.keyLength);
    for (qint64 start = 0; start < file.size(); start += chunkBytes) {
        // A chunk is read with the next one behind it, so that a row at its end is whole.
        const QByteArray chunk = bytesAt(file, start, 2 * chunkBytes);
        for (qsizetype at = 0; (at = chunk.indexOf(signature, at + 1)) > 0 && at <= chunkBytes;) {
            if (const auto row = rowAt(QByteArrayView(chunk).sliced(at - 1), table, pages))
                take(*row, static_cast<double>(start) / static_cast<double>(file.size()));
        }
    }
}

} // namespace

void salvageRows(const QString &path, const TableShape &table, const TakeRow &take)
{
    Pages pages{QFile(path)};
    searchFile(pages.file, table, pages, take);
    if (QFile log(path + "-wal"_L1); log.size() > 0)
        searchFile(log, table, pages, take);
}
