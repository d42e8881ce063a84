#include "model/store/file/storefailure.h"

Q_LOGGING_CATEGORY(storeLog, "bridge.store", QtCriticalMsg)

StoreFailure::StoreFailure(Kind kind, const QString &detail)
    : std::runtime_error(detail.toStdString())
    , m_kind(kind)
{
    qCWarning(storeLog).noquote() << detail;
}

void requireSound(bool sound, const char *otherwise)
{
    if (!sound)
        throw StoreFailure(StoreFailure::Kind::Damaged, QString::fromLatin1(otherwise));
}
