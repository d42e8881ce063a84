#include "model/text/suggestion.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

using Places = QList<Roster::Place>;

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

Places allNamesIn(const Roster &roster)
{
    Places places = roster.places();
    places.removeIf([&](Roster::Place place) { return !Suggestion::mayBeAName(roster.at(place)); });
    return places;
}

Places namesUnderHeadings(const Roster &roster)
{
    QSet<int> columns;
    Places names;
    for (const Roster::Place place : roster.places()) {
        if (isHeadingForNames(roster.at(place)))
            columns.insert(place.column);
        else if (columns.contains(place.column) && Suggestion::mayBeAName(roster.at(place)))
            names.append(place);
    }
    return names;
}

Places namesInFirstColumnOfWords(const Roster &roster)
{
    Places names = allNamesIn(roster);
    if (names.isEmpty())
        return names;
    const int first = std::ranges::min(names, {}, &Roster::Place::column).column;
    names.removeIf([first](Roster::Place place) { return place.column != first; });
    return names;
}

} // namespace

bool Suggestion::mayBeAName(const QString &cell)
{
    return Roster::hasWord(cell) && !isHeadingForNames(cell) && !isOtherHeadingOrTotal(cell);
}

QList<Roster::Place> Suggestion::namesIn(const Roster &roster)
{
    if (roster.rows.size() == 1)
        return allNamesIn(roster);
    const Places underHeadings = namesUnderHeadings(roster);
    return underHeadings.isEmpty() ? namesInFirstColumnOfWords(roster) : underHeadings;
}

std::optional<QStringList> Suggestion::plainListIn(const Roster &roster, const QString &text)
{
    QStringList cells;
    for (const Roster::Place place : roster.places())
        cells.append(roster.at(place));
    if (cells.size() == 1)
        return cells.first().count(u' ') <= 1 ? std::optional(cells) : std::nullopt;

    const auto isOneName = [](const QString &cell) {
        return mayBeAName(cell) && !cell.contains(u' ');
    };
    const auto marksANote = [](QChar character) {
        return QStringView(u":()：（）").contains(character);
    };
    const bool isPlain = (roster.rows.size() == 1 || roster.columnCount() == 1)
                         && std::ranges::all_of(cells, isOneName)
                         && std::ranges::none_of(text, marksANote);
    return isPlain ? std::optional(cells) : std::nullopt;
}
