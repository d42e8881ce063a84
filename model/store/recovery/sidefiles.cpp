#include "model/store/recovery/sidefiles.h"

#include "model/store/file/connection.h"

#include <QDir>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

constexpr auto damagedKind = "damaged"_L1;
constexpr auto unsavedKind = "unsaved"_L1;
constexpr auto rescueMark = ".rescue"_L1;
/// The log goes first: left beside a new file, it would be deleted.
constexpr std::array partsOfAFile = {"-wal"_L1, "-shm"_L1, "-journal"_L1, ""_L1};

QString sideName(const QFileInfo &store, QLatin1StringView kind, const QString &number)
{
    return u"%1.%2-%3.%4"_s.arg(store.baseName(), kind, number, store.suffix());
}

QString unusedName(const QFileInfo &store, QLatin1StringView kind)
{
    for (int number = 1;; ++number) {
        QString name = store.dir().filePath(sideName(store, kind, QString::number(number)));
        if (!QFile::exists(name))
            return name;
    }
}

} // namespace

bool SideFiles::setAside(const QString &store)
{
    const QString name = unusedName(QFileInfo(store), damagedKind);
    bool done = !failureOf([&] { Connection::makeNameDurable(name + rescueMark); });
    for (const auto suffix : partsOfAFile)
        done = done
               && (!QFile::exists(store + suffix) || QDir().rename(store + suffix, name + suffix));
    if (!done)
        qCWarning(storeLog) << "could not set the file aside";
    return done;
}

QString SideFiles::nameForUnsaved(const QString &store)
{
    return unusedName(QFileInfo(store), unsavedKind);
}

bool SideFiles::holdsUnsaved(const QString &file)
{
    return QFileInfo(file).fileName().contains(u'.' + unsavedKind + u'-');
}

/// It runs at every start, where a wildcard would load the engine for regular expressions.
QStringList SideFiles::awaitingRescue(const QString &store)
{
    const QFileInfo file(store);
    QStringList awaiting;
    for (const QString &name : file.dir().entryList(QDir::Files)) {
        const QString side = file.dir().filePath(name);
        const QString number = name.section(u'-', -1).section(u'.', 0, 0);
        if (name == sideName(file, unsavedKind, number)
            || (name == sideName(file, damagedKind, number) && QFile::exists(side + rescueMark)))
            awaiting.append(side);
    }
    return awaiting;
}

void SideFiles::markRescued(const QString &file)
{
    if (QFile done(holdsUnsaved(file) ? file : file + rescueMark); !done.remove())
        qCWarning(storeLog) << "could not mark a rescue as done:" << done.errorString();
}

QStringList SideFiles::rescued(const QString &store)
{
    const QFileInfo file(store);
    QStringList kept;
    for (const QString &name :
         file.dir().entryList({sideName(file, damagedKind, u"*"_s)}, QDir::Files)) {
        if (!file.dir().exists(name + rescueMark))
            kept.append(file.dir().filePath(name));
    }
    return kept;
}

bool SideFiles::removeRescued(const QString &file)
{
    return std::ranges::all_of(partsOfAFile, [&](QLatin1StringView suffix) {
        return !QFile::exists(file + suffix) || QFile::remove(file + suffix);
    });
}

void SideFiles::removeAll(const QString &store)
{
    const QFileInfo file(store);
    const QStringList patterns = {sideName(file, damagedKind, u"*"_s) + u'*',
                                  sideName(file, unsavedKind, u"*"_s) + u'*',
                                  file.fileName() + "-*.foreign"_L1};
    for (const QString &name : file.dir().entryList(patterns, QDir::Files))
        file.dir().remove(name);
}
