#include "app/desktop/readahead.h"

#include "model/store/file/guardedfile.h"

ReadAhead::ReadAhead(GuardedFile &file, const QDateTime &now)
{
    file.beginWatching(); // First, so that no change can fall between the two.
    m_reading = std::async(std::launch::async, [this, path = file.path(), now] {
        m_result = Opening::read(path, now);
    });
}

const std::optional<Opening> &ReadAhead::result() const
{
    m_reading.wait();
    return m_result;
}
