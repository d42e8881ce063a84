#include "model/text/roster.h"

#include "model/text/input.h"
#include "model/text/names.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView lineEnds = u"\n\r\v\f\u0085\u2028\u2029";
constexpr QStringView listSigns = u",;/|，、；／｜";
constexpr QStringView labelSigns = u":()：（）";

bool hasAnyOf(QStringView signs, QStringView text)
{
    return std::ranges::find_first_of(text, signs) != text.end();
}

QStringView withoutLeadingSpaces(QStringView text)
{
    while (text.startsWith(u' '))
        text = text.sliced(1);
    return text;
}

/// For a text that opens with a quote, where that closes; or else -1. Two quotes stand for one.
qsizetype closingQuoteIn(QStringView text)
{
    qsizetype at = text.startsWith(u'"') ? text.indexOf(u'"', 1) : -1;
    while (at > 0 && text.sliced(at + 1).startsWith(u'"'))
        at = text.indexOf(u'"', at + 2);
    return at;
}

/// Whether the sign at that place is part of a time or a date, such as 4:10 or 3/2.
bool joinsDigits(QStringView text, qsizetype at)
{
    return QStringView(u":/：／").contains(text[at]) && at > 0 && at + 1 < text.size()
           && text[at - 1].isDigit() && text[at + 1].isDigit();
}

bool startsWithEnd(QStringView text, QStringView ends)
{
    text = withoutLeadingSpaces(text);
    return text.isEmpty() || ends.contains(text.front());
}

/// Takes a cell off the front of `rest`, and leaves the one of `ends` that follows it.
QString takeCell(QStringView &rest, QStringView ends)
{
    rest = withoutLeadingSpaces(rest);
    const bool isDittoMark = rest.startsWith(u'"') && startsWithEnd(rest.sliced(1), ends);
    const qsizetype close = isDittoMark ? -1 : closingQuoteIn(rest);
    if (close > 0 && startsWithEnd(rest.sliced(close + 1), ends)) {
        const QStringView quoted = rest.sliced(1, close - 1);
        rest = withoutLeadingSpaces(rest.sliced(close + 1));
        return quoted.toString().replace(u"\"\""_s, u"\""_s);
    }
    qsizetype end = 0;
    while (end < rest.size() && (!ends.contains(rest[end]) || joinsDigits(rest, end)))
        ++end;
    return std::exchange(rest, rest.sliced(end)).first(end).toString();
}

/// A number or a bullet goes only from in front of something else, so "7" and "1모둠" stay.
QString withoutNumber(QString cell)
{
    static const QRegularExpression inFront(
        uR"(^(?:\(?\d++(?:[.)．](?!\d)|번? )|\d{5,}+|[-–*•·▪○●①-⑳]| ){1,9}+(?=\D))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return Roster::hasLetter(cell) ? cell.remove(inFront) : cell;
}

QStringList takeRow(QStringView &rest, QStringView ends)
{
    QStringList row;
    for (bool goesOn = true; goesOn;) {
        const QString cell = takeCell(rest, ends);
        row.append(cell.isEmpty() ? cell : withoutNumber(Names::plain(cell)));
        goesOn = !rest.isEmpty() && !lineEnds.contains(rest.front());
        rest = rest.mid(1);
    }
    return row;
}

/// An empty cell stays one, so that the columns after it stay in line.
QStringList wordsOf(const QString &cell)
{
    static const QRegularExpression gap(u"[ %1%2]"_s.arg(listSigns, labelSigns));
    QStringList words = cell.split(gap, Qt::SkipEmptyParts);
    std::ranges::transform(words, words.begin(), withoutNumber);
    return words.isEmpty() ? QStringList(QString()) : words;
}

Roster withoutEmptyRowsAndColumns(const Roster &roster)
{
    QList<bool> isUsed(roster.columnCount());
    for (const Roster::Place place : roster.places())
        isUsed[place.column] = true;
    Roster kept{{}, roster.hasLabels};
    for (const QStringList &row : roster.rows) {
        QStringList cells;
        for (int column = 0; column < row.size(); ++column) {
            if (isUsed.at(column))
                cells.append(row.at(column));
        }
        if (!std::ranges::all_of(cells, &QString::isEmpty))
            kept.rows.append(cells);
    }
    return kept;
}

QString checkedText(const QString &text)
{
    if (text.size() > Roster::longestText)
        throw InvalidInput(Errors::LongRoster);
    return Input::mended(text).remove(QChar::ByteOrderMark);
}

} // namespace

std::optional<QString> Roster::oneNameIn(const QString &text)
{
    const QString whole = checkedText(text).trimmed();
    const QString name = Names::plain(whole);
    const bool isList = whole.contains(u'\t') || hasAnyOf(lineEnds, whole)
                        || hasAnyOf(listSigns, whole) || name.count(u' ') > 1;
    return isList || name.isEmpty() ? std::nullopt : std::optional(name);
}

Roster Roster::split(const QString &text)
{
    const QString whole = checkedText(text);
    if (!hasLetter(whole))
        throw InvalidInput(whole.trimmed().isEmpty() ? Errors::NoRoster : Errors::NoWords);
    const QString ends = whole.contains(u'\t') ? u"%1\t"_s.arg(lineEnds)
                                               : u"%1%2%3"_s.arg(lineEnds, listSigns, labelSigns);
    Roster roster{{}, hasAnyOf(labelSigns, whole) || hasAnyOf(u"[]【】", whole)};
    for (QStringView rest = whole; !rest.isEmpty();)
        roster.rows.append(takeRow(rest, ends));
    return withoutEmptyRowsAndColumns(roster);
}

Roster Roster::splitIntoWords() const
{
    Roster words{{}, hasLabels};
    for (const QStringList &row : rows) {
        QStringList &split = words.rows.emplace_back();
        for (const QString &cell : row)
            split += wordsOf(cell);
    }
    return withoutEmptyRowsAndColumns(words);
}

bool Roster::hasLetter(const QString &cell)
{
    static const QRegularExpression letterOrEmoji(
        uR"([\pL\x{2600}-\x{27BF}\x{2B50}\x{1F000}-\x{1FAFF}])"_s);
    return cell.contains(letterOrEmoji);
}

int Roster::columnCount() const
{
    qsizetype count = 0;
    for (const QStringList &row : rows)
        count = std::max(count, row.size());
    return static_cast<int>(count);
}

QList<Roster::Place> Roster::places() const
{
    QList<Place> filled;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows.at(row).size(); ++column) {
            if (!rows.at(row).at(column).isEmpty())
                filled.append({row, column});
        }
    }
    return filled;
}
