#include "model/rules/errors.h"

InvalidInput::InvalidInput(Error error)
    : std::invalid_argument(errorText(error).toStdString())
    , m_error(error)
{
}

IllegalState::IllegalState(Error error)
    : std::logic_error(errorText(error).toStdString())
    , m_error(error)
{
}
