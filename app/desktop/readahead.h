#pragma once

#include "app/common/platform.h"
#include "model/store/opening.h"

/// Reads the saved games on another thread while the window is being built. Nothing else in this
/// process may open the file until result() has returned.
class ReadAhead
{
public:
    ReadAhead(const QString &path, const QDateTime &now)
        : m_reading(Platform::runBeside([this, path, now] { m_result = Opening::read(path, now); }))
    {
    }

    const std::optional<Opening> &result() const
    {
        m_reading.wait();
        return m_result;
    }

private:
    std::optional<Opening> m_result;
    std::future<void> m_reading;
};
