#include "model/store/transfer.h"

#include "model/store/file/fileheader.h"
#include "model/store/recovery/merger.h"
#include "model/store/recovery/sidefiles.h"
#include "model/store/tables/friendtable.h"
#include "model/store/tables/gamerow.h"
#include "model/store/tables/schema.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace {

using Origin = RowSource::Origin;

/// Asked first, so that a wrong file does not even create the saved games.
bool holdsRecords(const RowSource &source)
{
    struct Found
    {
    };
    try {
        for (const TableShape &table : {GameRow::shape, FriendTable::shape})
            source.read(table, [](const Connection::Row &, double) { throw Found(); });
    } catch (const Found &) {
        return true;
    }
    return false;
}

void checkImport(const QString &file)
{
    // Not a pipe or a device, which could be waited on for ever.
    if (!QFileInfo(file).isFile() || !QFile(file).open(QIODevice::ReadOnly))
        throw InvalidInput(Errors::FileUnreadable);
    const FileHeader header = FileHeader::of(file);
    if (header.fileSize + QFileInfo(file + "-wal"_L1).size() > Transfer::largestImport)
        throw InvalidInput(Errors::FileTooLarge);
    if (failureOf([&] { Schema::refuseNewer(header.applicationId, header.userVersion); }))
        throw InvalidInput(Errors::FileFromNewerVersion);
    if (!header.isSqlite)
        throw InvalidInput(Errors::FileWithoutRecords);
}

void takeStore(Merger &merger, const QString &store)
{
    const GameFile saved{store, Connection::longPatience};
    StoreTrouble failure = failureOf([&] {
        saved.read([&](Connection &connection) {
            merger.takeFile({store, connection, Origin::Store});
        });
    });
    if (failure == StoreFailure::Kind::Rejected)
        failure = failureOf([&] { saved.check(); }).value_or(*failure);
    QStringList setAside = SideFiles::awaitingRescue(store);
    if (failure == StoreFailure::Kind::Damaged)
        setAside.prepend(store);
    else if (failure == StoreFailure::Kind::Unavailable && QFileInfo(store).isReadable())
        throw InvalidInput(Errors::NotExported);
    else if (failure)
        throw InvalidInput(Errors::Unreadable);
    for (const QString &file : std::as_const(setAside))
        GameFile{file}.readUntouched([&](Connection &connection) {
            merger.takeFile({file, connection, Origin::SetAside});
        });
}

MergeReport writeDraft(const QString &draft, const Transfer::Export &request,
                       const Transfer::Progress &progress)
{
    Connection connection(draft);
    connection.run(u"PRAGMA journal_mode = OFF"_s);
    // Where an open file can lose its name, a kill then leaves no copy of the games behind.
    QFile::remove(draft);
    connection.run(u"BEGIN"_s);
    Schema::upgrade(connection, 0);
    Merger merger(connection, progress);
    if (!request.unsavedOnly)
        takeStore(merger, request.store);
    for (const Match &match : request.unsaved)
        merger.takeGame(match);
    const MergeReport report = merger.finish(request.me);
    connection.run(u"COMMIT"_s);
    return report;
}

/// QSaveFile makes the file in its own folder, with that folder's permissions, and gives it its
/// name only when it is whole and on the disk.
MergeReport writeExport(const Transfer::Export &request, const Transfer::Progress &progress)
{
    QTemporaryFile draft;
    QSaveFile file(request.file);
    if (!draft.open() || !file.open(QIODevice::WriteOnly))
        throw InvalidInput(Errors::NotExported);
    const MergeReport report = writeDraft(draft.fileName(), request, progress);
    while (file.pos() < draft.size() && file.write(draft.read(firstPagesBytes)) > 0) {
    }
    if (file.pos() != draft.size() || !file.commit())
        throw InvalidInput(Errors::NotExported);
    Connection::makeNameDurable(realFileOf(request.file));
    return report;
}

Transfer::Result resultOf(const std::function<Transfer::Result()> &work, Error ifFailing)
{
    try {
        return work();
    } catch (const StoreFailure &) {
        return ifFailing;
    } catch (const InvalidInput &invalid) {
        return invalid.error();
    }
}

MergeReport mergeFile(const QString &file, Origin origin, const Transfer::Commit &commit,
                      const Transfer::Progress &progress, const Identity &me)
{
    MergeReport report;
    GameFile{file}.readUntouched([&](Connection &connection) {
        const RowSource source{file, connection, origin};
        if (origin == Origin::Foreign && !holdsRecords(source))
            throw InvalidInput(Errors::FileWithoutRecords);
        commit([&](Connection &target) {
            Merger merger(target, progress);
            merger.takeFile(source);
            report = merger.finish(me);
        });
    });
    return report;
}

} // namespace

Transfer::Progress Transfer::reportingTo(QPromise<void> &promise)
{
    promise.setProgressRange(0, 100);
    return [&promise](double done) {
        promise.setProgressValue(qRound(100 * done));
        return !promise.isCanceled();
    };
}

void Transfer::capMemory()
{
    failureOf([] { Connection(u":memory:"_s).run(u"PRAGMA hard_heap_limit = 25000000"_s); });
}

Transfer::Result Transfer::importGames(const QString &file, const Commit &commit,
                                       const Progress &progress, const Identity &me)
{
    const auto import = [&, real = realFileOf(file)] {
        checkImport(real);
        return mergeFile(real, Origin::Foreign, commit, progress, me);
    };
    return resultOf(import, Errors::FileUnreadable);
}

Transfer::Result Transfer::exportGames(const Export &request, const Progress &progress)
{
    const QFileInfo file(request.file);
    if (request.ifExists == IfExists::Refuse && (file.exists() || file.isSymLink()))
        return Errors::FileExists;
    if (file.exists() && file == QFileInfo(request.store))
        return Errors::FileInUse;
    return resultOf([&] { return writeExport(request, progress); }, Errors::NotExported);
}

std::optional<StoreProblem> Transfer::rescue(const QString &store, const Progress &progress)
{
    const Commit commit =
        std::bind_front(&GameFile::write, GameFile{store, Connection::longPatience});
    std::optional<StoreProblem> problem;
    for (const QString &file : SideFiles::awaitingRescue(store)) {
        const Result result =
            resultOf([&] { return mergeFile(file, Origin::SetAside, commit, progress, {}); },
                     Errors::NotImported);
        const auto *report = std::get_if<MergeReport>(&result);
        if (!SideFiles::holdsUnsaved(file))
            problem = {StoreProblem::Kind::SetAside, file,
                       report ? std::optional(*report) : std::nullopt};
        if (!report)
            break;
        SideFiles::markRescued(file);
    }
    return problem;
}
