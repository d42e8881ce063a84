#include "model/store/transfer.h"

#include "model/store/file/gamefile.h"
#include "model/store/recovery/gamesource.h"
#include "model/store/recovery/sidefiles.h"
#include "model/store/tables/merge.h"

#include <QDir>

#include <filesystem>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

constexpr auto workPatience = 3s;
constexpr double readingShare = 0.7;

/// One merge into one file, from any number of sources.
class Merger
{
public:
    Merger(Connection &target, const Transfer::Progress &progress)
        : m_target(target)
        , m_progress(progress)
    {
    }

    void take(const GameSource::Item &item)
    {
        const std::optional<Match> match = item.row.match();
        const int counted = item.isRepeat ? 0 : 1;
        if (!match) {
            m_report.skipped += counted;
            return;
        }
        const GameRow game = GameRow::of(*match);
        using enum Merge::Outcome;
        const auto outcome = Merge::enter(m_target, game, Merge::copiesOf(m_target, game)).outcome;
        (outcome == Added     ? m_report.added
         : outcome == Updated ? m_report.updated
                              : m_report.present) += counted;
        m_changed = m_changed || outcome != Present;
    }

    void takeAll(GameSource &source)
    {
        while (const auto item = source.next()) {
            take(*item);
            tell(readingShare * source.progress());
        }
        m_report.sourceDamaged = m_report.sourceDamaged || source.isDamaged();
    }

    MergeReport finish()
    {
        if (m_changed)
            Merge::finish(m_target,
                          [this](double done) { tell(readingShare + (1 - readingShare) * done); });
        return m_report;
    }

private:
    void tell(double done) const
    {
        if (m_progress && !m_progress(done))
            throw InvalidInput(Error::Cancelled);
    }

    Connection &m_target;
    const Transfer::Progress &m_progress;
    MergeReport m_report;
    bool m_changed = false;
};

MergeReport mergeInto(const QString &target, const Transfer::Progress &progress,
                      const std::function<void(Merger &)> &feed)
{
    MergeReport report;
    GameFile(target, workPatience).write([&](Connection &connection) {
        // Ids land all over their indexes. A cache of 4 MiB spares most trips to the file.
        connection.run(u"PRAGMA cache_size = -4096"_s);
        Merger merger(connection, progress);
        feed(merger);
        report = merger.finish();
    });
    return report;
}

/// If the store turns out to be damaged, it is set aside for rescue, and a new one takes the games.
MergeReport mergeFile(const QString &store, const QString &file, const Transfer::Progress &progress)
{
    const auto merge = [&] {
        GameSource source(file);
        return mergeInto(store, progress, [&](Merger &merger) { merger.takeAll(source); });
    };
    try {
        return merge();
    } catch (const StoreFailure &failure) {
        if (failure.kind() != StoreFailure::Kind::Damaged || !SideFiles::setAside(store))
            throw;
    }
    return merge();
}

Refusal importRefusal(const QString &file)
{
    // Not a pipe or a device, which could be waited on for ever.
    if (!QFileInfo(file).isFile() || !QFile(file).open(QIODevice::ReadOnly))
        return Error::FileUnreadable;
    const FileHeader header = FileHeader::of(file);
    if (header.fileSize + QFileInfo(file + "-wal"_L1).size() > Transfer::largestImport)
        return Error::FileTooLarge;
    if (Schema::isNewer(header.applicationId, header.userVersion))
        return Error::FileFromNewerVersion;
    bool hasRows = false;
    const auto failure = failureOf([&] { hasRows = header.isSqlite && GameSource(file).next(); });
    if (failure)
        return failure == StoreFailure::Kind::NewerVersion ? Error::FileFromNewerVersion
                                                           : Error::FileUnreadable;
    return hasRows ? Refusal() : Error::FileWithoutRecords;
}

void takeStore(Merger &merger, const QString &store)
{
    const auto takeFile = [&](const QString &path, Connection *connection) {
        GameSource source(path, connection);
        merger.takeAll(source);
    };
    const auto failure = failureOf([&] {
        GameFile(store, workPatience).read([&](Connection &connection) {
            takeFile(store, &connection);
        });
    });
    if (failure == StoreFailure::Kind::Damaged)
        takeFile(store, nullptr);
    else if (failure)
        throw InvalidInput(failure == StoreFailure::Kind::Unavailable
                                   && QFileInfo(store).isReadable()
                               ? Error::NotExported
                               : Error::Unreadable);
    for (const QString &side : SideFiles::awaitingRescue(store))
        takeFile(side, nullptr);
}

/// The file gets its name only when it is whole.
MergeReport writeExport(const Transfer::Export &request, const Transfer::Progress &progress)
{
    const QTemporaryDir folder(QFileInfo(request.file).dir().filePath(u".export-XXXXXX"_s));
    if (!folder.isValid())
        throw StoreFailure(StoreFailure::Kind::Unavailable, folder.errorString());
    const QString draft = folder.filePath(u"draft"_s);
    const MergeReport report = mergeInto(draft, progress, [&](Merger &merger) {
        if (!request.unsavedOnly)
            takeStore(merger, request.store);
        for (const Match &match : request.unsaved)
            merger.take({GameRow::of(match)});
    });
    std::error_code error;
    if (request.ifExists == Transfer::IfExists::Replace)
        std::filesystem::rename(draft.toStdU16String(), request.file.toStdU16String(), error);
    else if (!QDir().rename(draft, request.file))
        error = std::make_error_code(std::errc::file_exists);
    if (error)
        throw StoreFailure(StoreFailure::Kind::Unavailable,
                           QString::fromStdString(error.message()));
    return report;
}

Transfer::Result resultOf(const std::function<MergeReport()> &work, Error ifFailing)
{
    try {
        return work();
    } catch (const StoreFailure &) {
        return ifFailing;
    } catch (const InvalidInput &invalid) {
        return invalid.error();
    }
}

} // namespace

Transfer::Result Transfer::importGames(const QString &store, const QString &file,
                                       const Progress &progress)
{
    if (const Refusal refusal = importRefusal(file))
        return *refusal;
    return resultOf([&] { return mergeFile(store, file, progress); }, Error::NotImported);
}

Transfer::Result Transfer::exportGames(const Export &request, const Progress &progress)
{
    const QFileInfo file(request.file);
    if (request.ifExists == IfExists::Refuse && (file.exists() || file.isSymLink()))
        return Error::FileExists;
    if (file.exists() && file == QFileInfo(request.store))
        return Error::FileInUse;
    return resultOf([&] { return writeExport(request, progress); }, Error::NotExported);
}

std::optional<StoreProblem> Transfer::rescue(const QString &store, const Progress &progress)
{
    std::optional<StoreProblem> problem;
    for (const QString &file : SideFiles::awaitingRescue(store)) {
        const Result result =
            resultOf([&] { return mergeFile(store, file, progress); }, Error::NotImported);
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
