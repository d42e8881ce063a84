#include "app/closingcontroller.h"

#include "app/common/settings.h"
#include "app/gamecontroller.h"

ClosingController::ClosingController(StoreThread &store, const GameController &game,
                                     Settings &settings)
    : m_store(store)
    , m_settings(settings)
{
    connect(&store, &StoreThread::problemChanged, this, &ClosingController::followProblem);
    // If the player plays on, the window stays open when the games have been saved.
    const auto stopWaiting = [this] { m_isWaiting = false; };
    connect(&game, &GameController::matchChanged, this, stopWaiting);
    connect(&game, &GameController::matchLeft, this, stopWaiting);
}

bool ClosingController::mayClose()
{
    const qsizetype unsaved = m_store.finishSaving();
    m_isWaiting = unsaved > 0;
    if (m_isWaiting)
        emit unsavedFound(unsaved);
    return !m_isWaiting;
}

void ClosingController::followProblem(const std::optional<StoreProblem> &problem)
{
    const bool savesAgain = !problem || problem->kind == StoreProblem::Kind::SetAside;
    if (m_isWaiting && savesAgain && mayClose())
        emit finished();
}

void ClosingController::exportUnsaved(const QString &file)
{
    const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
        return Transfer::exportGames({.store = archive.file().path(),
                                      .file = file,
                                      .ifExists = Transfer::IfExists::Replace,
                                      .unsaved = archive.unsaved(),
                                      .unsavedOnly = true},
                                     progress);
    };
    m_store.runWithProgress(this, Work::Export, job,
                            [this](const MergeReport &) { emit finished(); });
}

void ClosingController::saveWithoutAsking(const QByteArray &geometry)
{
    m_settings.setGeometry(geometry);
    if (m_store.finishSaving() > 0)
        m_store.runBlocking(&Archive::spill);
    m_settings.finishWriting();
}

#include "moc_closingcontroller.cpp"
