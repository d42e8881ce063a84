#pragma once

#include "app/common/options.h"
#include "model/friends/results.h"

/// Carries out --export-records or --import-records on the saved games at `store`, with no window.
ExitStatus runRecordsCommand(const Options &options, const QString &store, const Identity &me,
                             std::ostream &out, std::ostream &err);
