#include "model/rules/bridge.h"

#include "model/rules/errors.h"

Bridge::Bridge(int length, const BitSource &draw)
{
    if (!isValidLength(length))
        throw InvalidInput(Errors::BadLength);
    for (int column = 0; column < length; ++column) {
        const int bit = draw();
        if (bit != 0 && bit != 1)
            throw InvalidInput(Errors::BadDraw);
        m_safeLanes.append(bit == 1 ? Lane::Up : Lane::Down);
    }
}

Bridge Bridge::fromPattern(int length, const QList<Lane> &pattern)
{
    if (pattern.isEmpty())
        throw InvalidInput(Errors::BadPattern);
    qsizetype column = 0;
    return {length, [&] { return pattern[column++ % pattern.size()] == Lane::Up ? 1 : 0; }};
}
