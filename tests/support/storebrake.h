#pragma once

#include "app/storethread.h"

#include <QSemaphore>

/// Stalls the store's thread for as long as it lives, as the slowest of disks would.
class StoreBrake
{
public:
    explicit StoreBrake(StoreThread &store)
    {
        const auto stall = [released = m_released](Archive &) {
            released->acquire();
            return Answer<bool>(true);
        };
        store.askInBackground(&store, stall, [](bool) {});
    }
    ~StoreBrake() { m_released->release(); }
    Q_DISABLE_COPY_MOVE(StoreBrake)

private:
    std::shared_ptr<QSemaphore> m_released = std::make_shared<QSemaphore>();
};
