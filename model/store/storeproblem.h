#pragma once

#include "model/store/mergereport.h"

#include <optional>

/// Trouble with the file of saved games that the player should know of.
struct StoreProblem
{
    Q_DECLARE_TR_FUNCTIONS(StoreProblem)

public:
    enum class Kind { NotSaving, NewerVersion, OwnFault, SetAside };

    Kind kind = Kind::NotSaving;
    QString path;                            ///< The file; for SetAside, its new name.
    std::optional<MergeReport> rescued = {}; ///< For SetAside, once its games are carried over.

    QString text() const;

    bool operator==(const StoreProblem &) const = default;

private:
    QString rescueText() const;
};
