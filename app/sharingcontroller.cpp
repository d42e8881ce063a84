#include "app/sharingcontroller.h"

#include "app/common/settings.h"
#include "app/gamecontroller.h"
#include "app/gamepresenter.h"
#include "model/text/sharetext.h"

SharingController::SharingController(const GameController &controller,
                                     const GamePresenter &presenter, Settings &settings)
    : m_controller(controller)
    , m_presenter(presenter)
    , m_settings(settings)
{
}

void SharingController::copyResult()
{
    const std::optional<Match> &match = m_controller.match();
    if (!match || !match->game.isOver())
        return;
    const Snapshot game = m_presenter.summary().game;
    const std::optional<QString> name = m_settings.name();
    emit copied(Shared::Result,
                shareText(*match, game.today,
                          {name.value_or(QString()), m_presenter.summary().honours.streak,
                           m_settings.tag()}));
    if (name || match->party)
        return;
    m_settings.setName({}); // So that it is offered only once.
    emit nameOffered();
}

void SharingController::copyUnderName(const QString &name)
{
    m_settings.setName(name);
    copyResult();
}

void SharingController::copyCode()
{
    if (const std::optional<Match> &match = m_controller.match(); match && match->code)
        emit copied(Shared::Code, match->code->toString());
}

void SharingController::editName()
{
    emit nameWanted(m_settings.name().value_or(QString()));
}

#include "moc_sharingcontroller.cpp"
