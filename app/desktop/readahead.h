#pragma once

#include "model/store/opening.h"

#include <future>

class GuardedFile;

/// Reads the saved games on another thread while the window is being built. Nothing else in this
/// process may open the file until result() has returned.
class ReadAhead
{
public:
    ReadAhead(GuardedFile &file, const QDateTime &now);

    const std::optional<Opening> &result() const;

private:
    std::optional<Opening> m_result;
    std::future<void> m_reading;
};
