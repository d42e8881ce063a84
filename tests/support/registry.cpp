#include "tests/support/registry.h"

namespace {

QMap<QString, Registry::Entry> &entries()
{
    static QMap<QString, Registry::Entry> byName;
    return byName;
}

} // namespace

bool Registry::add(const QString &name, Entry entry)
{
    entries().insert(name, entry);
    return true;
}

int Registry::run()
{
    QStringList arguments = QCoreApplication::arguments();
    const Entry entry = entries().value(arguments.value(1));
    if (!entry) {
        qCritical("Name one of: %s", qPrintable(entries().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return entry(arguments);
}
