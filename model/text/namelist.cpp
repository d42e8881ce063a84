#include "model/text/namelist.h"

#include "model/rules/errors.h"
#include "model/text/roster.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <utility>

using namespace Qt::StringLiterals;

// Whatever was pasted is first made a table again. The names are then the cells under each heading
// for names, or without one the cells of the only column that has text.

namespace {

using Table = QList<QStringList>;

/// As spreadsheets write cells: one in quotes may hold separators, line breaks and doubled quotes.
Table rowsOf(const QString &text, QStringView separators)
{
    const QRegularExpression cell(
        uR"(\G(?:[ \x{FEFF}]*+["“]((?:[^"”]++|"")*+)["”] *+(?=[%1\v]|\z)|([^%1\v]*+))([%1]|\R|\z))"_s
            .arg(separators));
    Table rows = {{}};
    for (const QRegularExpressionMatch &match : cell.globalMatch(text)) {
        const QString content =
            match.captured(1).replace(R"("")"_L1, R"(")"_L1) + match.captured(2);
        rows.last().append(QString(content).remove(QChar::ByteOrderMark).trimmed());
        if (match.capturedView(3).isEmpty() || !separators.contains(match.capturedView(3)))
            rows.append(QStringList());
    }
    rows.removeIf([](const QStringList &row) { return std::ranges::all_of(row, Roster::isBlank); });
    return rows;
}

QStringList columnOf(const Table &rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList &row : rows)
        cells.append(row.value(column));
    return cells;
}

/// A table out of a PDF has only spaces between its cells, as its line of headings gives away.
Table splitAtSpaces(const QStringList &lines)
{
    Table rows;
    qsizetype width = 0;
    for (const QString &line : lines) {
        const QStringList headings = Roster::headingsIn(line);
        const QStringList words = line.simplified().split(u' ');
        if (headings.size() > 1)
            width = headings.size();
        else if (width > 0 && words.size() > width && Roster::isNumber(words.first()))
            throw InvalidInput(Errors::SeveralColumns); // A cell has a space in it, but which?
        rows.append(headings.size() > 1                   ? headings
                    : width > 0 && !Roster::isTotal(line) ? words
                                                          : QStringList(line));
    }
    return rows;
}

/// A table out of a word processor has a cell on each line. Its row numbers tell how wide it was.
Table foldedAtNumbers(const QStringList &cells)
{
    const auto isHeading = [](const QString &cell) { return !Roster::headingsIn(cell).isEmpty(); };
    const bool hasHeading = std::ranges::any_of(cells, Roster::isNameHeading);
    const auto first = hasHeading ? std::ranges::find_if(cells, isHeading)
                                  : std::ranges::find_if(cells, Roster::isNumber);
    if (first == cells.end() || (!hasHeading && first != cells.begin()))
        return {};
    const auto isNumbered =
        !hasHeading
        || (!Roster::isNameHeading(*first) && std::ranges::any_of(cells, Roster::isNumber));
    const auto second = isNumbered ? std::find_if(first + 1, cells.end(), Roster::isNumber)
                                   : std::find_if_not(first, cells.end(), isHeading);
    const qsizetype width = second - first;
    Table rows;
    for (qsizetype start = first - cells.begin(); width > 1 && start < cells.size();
         start += width) {
        rows.append(cells.mid(start, width));
        const QString &number = cells.at(start);
        if (isNumbered && Roster::isText(number) && !isHeading(number) && !Roster::isTotal(number))
            throw InvalidInput(Errors::SeveralColumns); // An empty cell has shifted the rest.
    }
    return rows;
}

Table tableIn(const QString &text)
{
    // Where there are tabs they split the columns, and a comma is part of a cell.
    Table rows = rowsOf(text, text.contains(u'\t') ? u"\t"_s : u",，、;"_s);
    if (rows.size() == 1) { // One line is a column that lies on its side.
        const QStringList cells = rowsOf(text, u"\t,，、;/").value(0);
        rows.clear();
        for (const QString &cell : cells)
            rows.append({cell});
    }
    if (std::ranges::any_of(rows, [](const QStringList &row) { return row.size() > 1; }))
        return rows;
    QStringList lines = columnOf(rows, 0);
    lines.removeIf(Roster::isBlank);
    const Table folded = foldedAtNumbers(lines);
    return folded.isEmpty() ? splitAtSpaces(lines) : folded;
}

/// Blocks side by side repeat one heading. Another, such as an English name's, is no second block.
QList<qsizetype> nameColumnsOf(const QStringList &row)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (Roster::isNameHeading(row[column])
            && (columns.isEmpty()
                || Roster::headingsIn(row[column]) == Roster::headingsIn(row[columns.first()])))
            columns.append(column);
    }
    return columns;
}

/// A row without a name is a total, an empty line of the form or a note. Or else its name has
/// slipped into another column, and must not be lost.
bool mayHideAName(const QStringList &row)
{
    static const QRegularExpression oneWord(uR"(^[\p{L}\p{M}]+$)"_s);
    if (std::ranges::any_of(row, Roster::isTotal))
        return false;
    return Roster::isNumber(row.first()) ? std::ranges::any_of(row, Roster::isText)
                                         : std::ranges::any_of(row, [](const QString &cell) {
                                               return cell.contains(oneWord);
                                           });
}

/// The rows under one line of headings, block by block.
QStringList namesOfPage(const Table &rows, const QList<qsizetype> &columns)
{
    const auto hasName = [](const QStringList &row, qsizetype column) {
        return Roster::isText(row.value(column)) && !Roster::isTotal(row.value(column))
               && !Roster::isTotal(row.value(column - 1));
    };
    QStringList names;
    for (const qsizetype column : columns) {
        for (const QStringList &row : rows) {
            if (hasName(row, column))
                names.append(row[column]);
        }
    }
    for (const QStringList &row : names.isEmpty() ? Table() : rows) {
        if (!std::ranges::any_of(columns, std::bind_front(hasName, row)) && mayHideAName(row))
            throw InvalidInput(Errors::NamelessRow);
    }
    return names;
}

QStringList namesUnderHeadings(Table rows)
{
    const auto isHeadingRow = [](const QStringList &row) {
        return std::ranges::any_of(row, Roster::isNameHeading);
    };
    const Table title = rows.first(std::ranges::find_if(rows, isHeadingRow) - rows.begin());
    rows.removeIf([&](const QStringList &row) { return title.contains(row); }); // On every page.
    QStringList names;
    for (auto heading = rows.cbegin(); heading != rows.cend();) {
        const auto next = std::find_if(heading + 1, rows.cend(), isHeadingRow);
        names += namesOfPage({heading + 1, next}, nameColumnsOf(*heading));
        heading = next;
    }
    if (names.isEmpty())
        throw InvalidInput(Errors::NoNames);
    return names;
}

QStringList namesWithoutHeadings(Table rows)
{
    if (rows.size() > 1)
        rows.removeIf(
            [](const QStringList &row) { return std::ranges::any_of(row, Roster::isTotal); });
    std::optional<qsizetype> withText;
    for (const QStringList &row : std::as_const(rows)) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (Roster::isText(row[column])
                && std::exchange(withText, column).value_or(column) != column)
                throw InvalidInput(Errors::SeveralColumns);
        }
    }
    QStringList cells = columnOf(rows, withText.value_or(0));
    cells.removeIf([&](const QString &cell) {
        return withText ? !Roster::isText(cell) : Roster::isBlank(cell);
    });
    if (!cells.isEmpty() && !Roster::headingsIn(cells.first()).isEmpty() && rows.size() > 1)
        throw InvalidInput(Errors::NoNames); // The column is that of the numbers, or some other.
    return cells;
}

/// A leading number is part of the name if most names have none, or if without it all would be
/// alike, as "1 모둠" and "2 모둠" would.
QStringList withoutMarkers(const QStringList &cells)
{
    static const QRegularExpression marker(
        uR"(^\p{Cf}*(?:\d{1,3}(?:[.)．）](?!\d)\s*|(?:번|\x{1107}\x{1165}\x{11AB})?\s+)|[-*•·–]\s+|[①-⑳]\s*)(?=\S))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList names = cells;
    names.replaceInStrings(marker, {});
    const bool areAlike = names.size() > 1 && names.count(names.first()) == names.size();
    const bool isList = 2 * cells.filter(marker).size() >= cells.size();
    return isList && !areAlike ? names : cells;
}

} // namespace

NameList NameList::read(const QString &text)
{
    const Table rows = tableIn(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()));
    const bool hasHeading = std::ranges::any_of(rows, [](const QStringList &row) {
        return std::ranges::any_of(row, Roster::isNameHeading);
    });
    return {withoutMarkers(hasHeading ? namesUnderHeadings(rows) : namesWithoutHeadings(rows))};
}

bool NameList::mayLackCommas() const
{
    return names.size() == 1 && names.first().simplified().count(u' ') >= 2;
}
