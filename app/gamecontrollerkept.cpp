// Members of live classes that only programs written against earlier releases call.

#include "app/gamecontroller.h"
#include "model/text/input.h"

BRIDGE_BEGIN_KEPT

void GameController::start(const QString &length)
{
    attempt([&] { startSolo(Input::length(length)); });
}

void GameController::startParty(const QString &length, const QStringList &names)
{
    attempt([&] {
        const Party party(names);
        startRelay(Input::length(length), party);
    });
}

void GameController::startFromCode(const QString &code)
{
    attempt([&] { open(m_maker.fromCode(BridgeCode::parse(code))); });
}

void GameController::markAsReplay(QUuid id)
{
    if (m_match && m_match->id == id)
        m_match->isReplay = true;
}

BRIDGE_END_KEPT
