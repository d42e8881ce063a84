#pragma once

#include "model/records/days.h"

/// A standing with all that pages show of it worked out.
struct Overview
{
    static Overview of(const Standing &standing)
    {
        return {standing, standing.today(), standing.streak(), standing.nextMedal()};
    }

    Standing standing;
    QDate today;
    Streak streak;
    std::optional<int> nextMedal;
};
