#include "model/text/suggestion.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

using Place = Roster::Place;
using Places = QList<Place>;

/// Whether the whole cell is one of `words`, whatever its spaces and case.
bool isOneOf(const QStringList &words, QString cell)
{
    return words.contains(cell.remove(u' ').toLower());
}

bool isHeadingForNames(const QString &cell)
{
    static const QStringList words =
        u"이름 성명 학생 학생명 학생이름 참가자 name names fullname firstname student students "
        "studentname player"_s.split(u' ');
    return isOneOf(words, cell);
}

bool isOtherHeadingOrTotal(const QString &cell)
{
    static const QStringList words = u"번호 순번 연번 학번 학년 반 성별 비고 no no. number "
                                     "계 합계 총계 평균 total average"_s.split(u' ');
    return isOneOf(words, cell);
}

bool mayBeAName(const QString &cell)
{
    return Roster::hasLetter(cell) && !isHeadingForNames(cell) && !isOtherHeadingOrTotal(cell);
}

Places wordsUnderHeadings(const Roster &roster)
{
    QSet<int> columns;
    Places words;
    for (const Place place : roster.places()) {
        if (isHeadingForNames(roster.at(place)))
            columns.insert(place.column);
        else if (columns.contains(place.column) && mayBeAName(roster.at(place)))
            words.append(place);
    }
    return words;
}

/// Whether all stand in one column, or with &Place::row in one row.
bool shareA(int Place::*line, const auto &places)
{
    return std::ranges::adjacent_find(places, std::not_equal_to(), line) == places.end();
}

Places onlyLineOfWords(const Roster &roster)
{
    const Places words = Suggestion::wordsIn(roster);
    const auto hasSpace = [&](Place place) { return roster.at(place).contains(u' '); };
    const bool isOneLine = shareA(&Place::column, words) || shareA(&Place::row, words);
    return isOneLine && !roster.hasLabels && std::ranges::none_of(words, hasSpace) ? words
                                                                                   : Places();
}

Places wordsAfter(const std::set<Place> &struck, const Roster &roster)
{
    for (const auto line : {&Place::column, &Place::row}) {
        if (struck.empty() || !shareA(line, struck))
            continue;
        const Place last = *struck.rbegin();
        Places words = Suggestion::wordsIn(roster);
        words.removeIf([=](Place place) { return place.*line != last.*line || place <= last; });
        if (!words.isEmpty())
            return words;
    }
    return {};
}

} // namespace

QList<Roster::Place> Suggestion::wordsIn(const Roster &roster)
{
    const Places underHeadings = wordsUnderHeadings(roster);
    Places words = roster.places();
    words.removeIf([&](Place place) {
        const QString cell = roster.at(place);
        return cell.front().isDigit() ? !std::ranges::binary_search(underHeadings, place)
                                      : !mayBeAName(cell);
    });
    return words;
}

QList<Roster::Place> Suggestion::namesIn(const Roster &roster, const std::set<Place> &struck)
{
    Places names = wordsUnderHeadings(roster);
    if (names.isEmpty())
        names = onlyLineOfWords(roster);
    if (names.isEmpty())
        names = wordsAfter(struck, roster);
    names.removeIf([&](Place place) { return struck.contains(place); });
    return names;
}

std::optional<QStringList> Suggestion::plainListIn(const Roster &roster)
{
    const Places cells = roster.places();
    if (onlyLineOfWords(roster) != cells)
        return std::nullopt;
    QStringList names;
    for (const Place place : cells)
        names.append(roster.at(place));
    return names;
}
