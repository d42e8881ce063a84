#pragma once

#include "app/common/options.h"

/// Carries out --export-records or --import-records on the saved games at `store`, with no window.
ExitStatus runRecordsCommand(const Options &options, const QString &store, std::ostream &out,
                             std::ostream &err);
