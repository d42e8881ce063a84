#include "model/store/recovery/salvage.h"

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

/// The first two types of a row: NULL for the primary key, and a text of the key's length.
QByteArray signatureOf(const TableShape &table)
{
    return QByteArray(1, '\0') + static_cast<char>(13 + 2 * table.keyLength);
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

} // namespace

Salvage::Salvage(const QString &path, const TableShape &table)
    : m_table(table)
    , m_header(FileHeader::of(path))
    , m_file(path)
    , m_log(path + "-wal"_L1)
    , m_overflowPagesLeft(4 * m_header.fileSize / m_header.pageSize) // A chain may be a loop.
{
    if (!m_file.open(QIODevice::ReadOnly) || (m_log.size() > 0 && !m_log.open(QIODevice::ReadOnly)))
        throw StoreFailure(StoreFailure::Kind::Unavailable, m_file.errorString());
}

std::optional<Connection::Row> Salvage::next()
{
    const QByteArray rowSignature = signatureOf(m_table);
    do {
        // A chunk is read with the next one behind it, so that a row at its end is whole.
        for (qsizetype found = 0;
             (found = m_chunk.indexOf(rowSignature, m_place + 1)) > 0 && found <= chunkBytes;) {
            m_place = found;
            if (auto row = rowAt(QByteArrayView(m_chunk).sliced(found - 1)))
                return row;
        }
    } while (readChunk());
    return std::nullopt;
}

double Salvage::progress() const
{
    return std::min(1.0, static_cast<double>(m_nextChunk * chunkBytes)
                             / static_cast<double>(m_header.fileSize + 1));
}

bool Salvage::readChunk()
{
    const qint64 fileChunks = m_header.fileSize / chunkBytes + 1;
    const bool inLog = m_nextChunk >= fileChunks;
    QFile &file = inLog ? m_log : m_file;
    const qint64 start = (inLog ? m_nextChunk - fileChunks : m_nextChunk) * chunkBytes;
    ++m_nextChunk;
    m_place = 0;
    m_chunk = file.isOpen() && file.seek(start) ? file.read(2 * chunkBytes) : QByteArray();
    return !inLog || !m_chunk.isEmpty();
}

std::optional<Connection::Row> Salvage::rowAt(QByteArrayView bytes)
{
    const qsizetype headerSize = static_cast<quint8>(bytes.front());
    if (headerSize <= m_table.oldestColumnCount || headerSize > 64
        || headerSize + m_table.keyLength > bytes.size()
        || !looksLikeKey(bytes.sliced(headerSize, m_table.keyLength)))
        return std::nullopt;
    const auto types = typesIn(bytes.sliced(1, headerSize - 1));
    if (!types || types->size() <= m_table.oldestColumnCount)
        return std::nullopt;
    qint64 size = headerSize;
    for (const qint64 type : *types)
        size += sizeOfType(type);
    if (size > TableShape::largestRow)
        return Connection::Row();
    const QByteArray payload = payloadAt(bytes, size);
    if (payload.size() < size)
        return std::nullopt;
    Connection::Row row;
    qint64 place = headerSize;
    for (const qint64 type : *types) {
        row.append(valueOfType(type, QByteArrayView(payload).sliced(place, sizeOfType(type))));
        place += sizeOfType(type);
    }
    return row;
}

/// A row too long for its page goes on in a chain of pages, each led by the number of the next.
QByteArray Salvage::payloadAt(QByteArrayView bytes, qint64 size)
{
    const qint64 usable = m_header.usablePageSize;
    if (size <= usable - 35)
        return bytes.first(std::min<qint64>(size, bytes.size())).toByteArray();
    const qint64 least = (usable - 12) * 32 / 255 - 23;
    const qint64 fitting = least + (size - least) % (usable - 4);
    const qint64 local = fitting <= usable - 35 ? fitting : least;
    if (local + 4 > bytes.size())
        return {};
    QByteArray payload = bytes.first(local).toByteArray();
    qint64 page = qFromBigEndian<quint32>(bytes.data() + local);
    while (payload.size() < size && page > 0 && m_overflowPagesLeft-- > 0) {
        const QByteArray overflow =
            m_file.seek((page - 1) * m_header.pageSize) ? m_file.read(usable) : QByteArray();
        if (overflow.size() < usable)
            break;
        page = qFromBigEndian<quint32>(overflow.constData());
        payload += overflow.sliced(4);
    }
    return payload;
}
