// This must not compile as a part of the project.

#include "model/text/input.h"

QStringList namesAsInEarlierReleases(const QString &text)
{
    return Input::names(text);
}
