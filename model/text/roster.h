#pragma once

#include "model/rules/errors.h"

#include <QStringList>

#include <optional>

namespace Errors {
inline constexpr Error LongRoster{QT_TRANSLATE_NOOP(
    "Errors", "The text is longer than 1,000,000 characters. Copy less of the list.")};
inline constexpr Error NoRoster{QT_TRANSLATE_NOOP(
    "Errors", "There is no text to paste. Copy the names as text, not as a picture.")};
inline constexpr Error NoWords{QT_TRANSLATE_NOOP("Errors", "The pasted text holds no name.")};
} // namespace Errors

/// A pasted list of people, split into cells. It makes no guess at which cells are names: the
/// player picks those. docs/formats.md states the rules.
struct Roster
{
    static constexpr int longestText = 1'000'000;

    /// Sorts in reading order.
    struct Place
    {
        int row;
        int column;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
        auto operator<=>(const Place &) const = default;
    };

    /// The text, if it is no list: it has at most one space, and nothing that parts names. Throws
    /// InvalidInput if it is too long.
    static std::optional<QString> oneNameIn(const QString &text);

    /// Takes time in step with the text. Throws InvalidInput if that is too long, or has no word.
    static Roster split(const QString &text);

    /// The same cells, split further at every sign and space.
    Roster splitIntoWords() const;

    /// Whether a cell has a letter or an emoji in it.
    static bool hasLetter(const QString &cell);

    QString at(Place place) const { return rows.at(place.row).value(place.column); }
    int columnCount() const;

    /// Those of the cells that are not empty, in reading order.
    QList<Place> places() const;

    QList<QStringList> rows; ///< A row may be shorter than the others.
    bool hasLabels = false;  ///< The text had a colon or a bracket, which go with roles and notes.
};
