#include "app/partycontroller.h"

#include "app/common/settings.h"
#include "app/gamecontroller.h"

PartyController::PartyController(GameController &controller, Settings &settings)
    : m_settings(settings)
{
    connect(&controller, &GameController::partyChosen, &settings, &Settings::setPlayers);
    connect(&controller, &GameController::matchChanged, this, [this] { m_typedLength.reset(); });
}

void PartyController::prepare()
{
    emit prepared(m_settings.players(), m_typedLength.value_or(m_settings.length()));
}
