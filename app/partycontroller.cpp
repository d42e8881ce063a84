#include "app/partycontroller.h"

#include "app/common/settings.h"
#include "app/gamecontroller.h"

PartyController::PartyController(GameController &controller, Settings &settings)
    : m_controller(controller)
    , m_settings(settings)
{
    connect(&controller, &GameController::partyChosen, &settings, &Settings::setPlayers);
    connect(&controller, &GameController::matchChanged, this, [this] { m_typedLength.reset(); });
}

void PartyController::prepare()
{
    const QList<Seat> seats = m_controller.match() ? m_controller.snapshot().seats : QList<Seat>();
    const bool hasWins = std::ranges::any_of(seats, &Seat::wins);
    emit prepared(m_settings.players(), m_typedLength.value_or(m_settings.length()), hasWins);
}

void PartyController::start(int length, const Party &party, bool keepsWins)
{
    if (keepsWins)
        m_controller.regroup(length, party);
    else
        m_controller.startRelay(length, party);
}

#include "moc_partycontroller.cpp"
