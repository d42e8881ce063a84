#include "model/store/storelog.h"

Q_LOGGING_CATEGORY(storeLog, "bridge.store", QtCriticalMsg)
