#pragma once

#include "model/text/chat.h"

#include <QCoreApplication>

/// What became of the results in a pasted chat.
struct PasteReport
{
    Q_DECLARE_TR_FUNCTIONS(PasteReport)

public:
    /// One line.
    QString text() const;

    int added = 0;
    int known = 0;
    int own = 0; ///< Under the player's own name. Their own games are the truth.
    QMap<Chat::Flaw, int> leftOut = {};
};
