#include "model/text/namelist.h"

#include "model/match/party.h"
#include "model/text/input.h"
#include "model/text/texts.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

using namespace Qt::StringLiterals;

namespace {

using Table = QList<QStringList>;

constexpr QStringView anySeparator = u"\t,，、;/";

constexpr QStringView nameHeadings =
    u"(?:학생|참가자)?(?:이름|성명)|학생명|姓名|(?:full|student|player)?names?";
constexpr QStringView otherHeadings = u"(?:출석|전화)?번호|순번|연번|학번|학년|학급|반|성별|"
                                      u"생년월일|연락처|확인|비고|no\\.?|number|gender";

/// In the order in which the report lists what was left out.
enum class Cell { Name, NameHeading, Heading, Remark, Total, Figure, Blank };

/// Spaces, width, letter case and a note in brackets make no difference to what a cell is.
QString bareForm(const QString &cell)
{
    static const QRegularExpression trimmings(uR"([\s:]|(?<=.)\([^()]*\)$)"_s);
    return Input::cleaned(cell.left(120)).remove(trimmings).toLower();
}

Cell cellKindOf(const QString &cell)
{
    static const QList<std::pair<Cell, QRegularExpression>> patterns = {
        {Cell::Blank, QRegularExpression(u"^$"_s)},
        {Cell::Figure, QRegularExpression(uR"(^[\d.,()%/#\p{Pd}]++번?$)"_s)},
        {Cell::NameHeading, QRegularExpression(u"^(?:%1)$"_s.arg(nameHeadings))},
        {Cell::Heading, QRegularExpression(u"^(?:%1|%2)++$"_s.arg(nameHeadings, otherHeadings))},
        {Cell::Total,
         QRegularExpression(
             uR"(^(?:[합총소]?계|총원|총?인원|재적|평균|총점|total)(?:\d|$))"
             uR"(|^총?\d+명$|^(?:(?:[남여]자?|[합총]?계)\d+명?[,/]?)++$|이하(?:여백|빈칸))"_s)},
        {Cell::Remark,
         QRegularExpression(
             uR"(^[남여]자?$|명단|명렬|출석부|학년도|^\d학년\d+반$|^담임|^※|roster)"_s)}};
    const QString form = bareForm(cell);
    for (const auto &[kind, pattern] : patterns) {
        if (form.contains(pattern))
            return kind;
    }
    return Cell::Name;
}

auto is(Cell kind)
{
    return [kind](const QString &cell) { return cellKindOf(cell) == kind; };
}

bool has(const QStringList &row, Cell kind)
{
    return std::ranges::any_of(row, is(kind));
}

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
        rows.last().append(Party::plainName(content));
        if (match.capturedView(3).isEmpty() || !separators.contains(match.capturedView(3)))
            rows.append(QStringList());
    }
    return rows;
}

QStringList allCellsOf(const Table &rows)
{
    return std::accumulate(rows.begin(), rows.end(), QStringList());
}

/// A word processor copies a table with a cell on each line. It is a table again only if rising row
/// numbers prove that no cell was lost.
Table foldedAtNumbers(const QStringList &lines)
{
    const auto first = std::ranges::find_if(lines, [](const QString &line) {
        return is(Cell::Heading)(line) && (line.contains(u'번') || bareForm(line).startsWith(u'n'));
    });
    const auto number = std::find_if(first, lines.end(), is(Cell::Figure));
    const qsizetype width = number - first;
    if (number == lines.end() || !has({first, number}, Cell::NameHeading))
        return {};
    Table rows = {QStringList(lines.begin(), first)};
    for (qsizetype start = first - lines.begin(), last = 0; start < lines.size(); start += width) {
        rows.append(lines.mid(start, width));
        const qsizetype next = QString(lines[start]).remove(u'번').remove(u'.').toInt();
        if (is(Cell::Figure)(lines[start]) ? std::exchange(last, next) >= next
                                           : is(Cell::Name)(lines[start]))
            return {};
    }
    return rows;
}

QStringList headingsIn(const QString &line)
{
    static const QRegularExpression heading(u"%1|%2"_s.arg(nameHeadings, otherHeadings));
    QStringList headings;
    for (const QRegularExpressionMatch &match : heading.globalMatch(bareForm(line)))
        headings.append(match.captured());
    return is(Cell::Heading)(line) ? headings
           : headings.size() > 1   ? line.split(u' ')
                                   : QStringList();
}

/// A table out of a PDF has only spaces between its cells. A line is cut at them only if it has one
/// word for each heading, and no lone letter of a name. Any other is taken whole, for the name.
Table splitAtSpaces(const QStringList &lines)
{
    static const QRegularExpression loneLetter(uR"((?<!\S)(?![남여])\p{L}(?!\S))"_s);
    Table rows;
    QStringList headings;
    for (const QString &line : lines) {
        if (has(headingsIn(line), Cell::NameHeading))
            rows.append(headings = headingsIn(line));
        else if (line.count(u' ') + 1 == headings.size() && is(Cell::Name)(line)
                 && !line.contains(loneLetter))
            rows.append(line.split(u' '));
        else
            rows.append(QStringList(std::ranges::find_if(headings, is(Cell::NameHeading))
                                    - headings.begin())
                        << line);
    }
    return rows;
}

Table tableIn(const QString &text)
{
    // One kind of separator divides the columns, and the others are part of a cell.
    for (const QStringView separators : {u"\t", u",，、;", u"/"}) {
        if (Table rows = rowsOf(text, separators);
            std::ranges::any_of(rows, [](const QStringList &row) {
                return row.size() > 1 && has(row, Cell::NameHeading);
            }))
            return rows;
    }
    const QStringList lines = allCellsOf(rowsOf(text, u"\t"));
    const Table folded = foldedAtNumbers(lines);
    return folded.isEmpty() ? splitAtSpaces(lines) : folded;
}

/// Blocks side by side repeat one heading. Another, such as an English name's, is no second block.
QList<qsizetype> nameColumnsOf(const QStringList &headings)
{
    const QString first = bareForm(*std::ranges::find_if(headings, is(Cell::NameHeading)));
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (bareForm(headings[column]) == first)
            columns.append(column);
    }
    return columns;
}

/// Moves the cells that count out of the rows under one line of headings.
QStringList takeUnder(const QStringList &headings, Table &rows)
{
    static const QRegularExpression oneWord(uR"(^[\p{L}\p{M}]+$)"_s);
    const QList<qsizetype> columns = nameColumnsOf(headings);
    QMap<qsizetype, QStringList> byColumn;
    for (QStringList &row : rows) {
        // Without a name in its place, the row's may have slipped into another column.
        const bool hasSlipped =
            !has(row, Cell::Total) && std::ranges::none_of(columns, [&](qsizetype column) {
                return is(Cell::Name)(row.value(column));
            });
        const bool isNumbered = is(Cell::Figure)(row.value(0));
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isUnder = columns.contains(column);
            if (isUnder || (hasSlipped && (isNumbered || row[column].contains(oneWord))))
                byColumn[isUnder ? column : columns.first()].append(std::exchange(row[column], {}));
        }
    }
    return allCellsOf(byColumn.values());
}

/// The cells that may hold names. The others go to `leftOut`.
QStringList cellsOf(const QString &text, QStringList &leftOut)
{
    const auto isHeadings = [](const QStringList &row) { return has(row, Cell::NameHeading); };
    const Table rows = tableIn(text);
    auto headings = std::ranges::find_if(rows, isHeadings);
    // Under a lone heading, or in a single line, there are no columns to choose from.
    const bool hasColumns = headings != rows.end() && headings->size() > 1;
    if (!hasColumns || !text.trimmed().contains(QRegularExpression(uR"(\v)"_s))) {
        const QStringList title =
            headings == rows.end() ? QStringList() : allCellsOf({rows.begin(), headings});
        QStringList cells = allCellsOf(rowsOf(text, anySeparator));
        cells.removeIf([&](const QString &cell) { return title.contains(cell); });
        leftOut = title;
        return cells;
    }
    const Table title(rows.begin(), headings);
    QStringList cells;
    while (headings != rows.end()) {
        const auto next = std::find_if(headings + 1, rows.end(), isHeadings);
        Table page(headings + 1, next);
        page.removeIf([&](const QStringList &row) { return title.contains(row); });
        cells += takeUnder(*headings, page);
        leftOut += *headings + allCellsOf(page);
        headings = next;
    }
    leftOut += allCellsOf(title);
    return cells;
}

QRegularExpression trimming(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// Without a label in front, and without the gender or the figures behind.
QString withoutNotes(QString cell, QStringList &leftOut)
{
    static const std::array notes = {
        trimming(uR"((?<=\p{L}\p{L}|\p{L} \p{L})[ :(]+([남여]자?(?:[ )].*)?)$)"_s),
        trimming(uR"((?:[:：] ?| (?=[\d.\p{Pd}]{6}))([\d.%\p{Pd}]+)$)"_s),
        trimming(uR"(^(?!담임)([^:：]+)[:：](?: |$|(?=\p{Hangul})))"_s)};
    for (const QRegularExpression &note : notes) {
        leftOut.append(note.match(cell).captured(1).remove(u')'));
        cell.remove(note);
    }
    return cell;
}

/// A number and a space are part of a name if most names have none, as in "2 Chainz". So is any
/// number without which all names would be alike, as in "1 모둠" and "2 모둠".
QStringList withoutNumbers(const QStringList &names)
{
    static const QString marks =
        uR"(^(?:\(?\d+[.)．）](?!\d)|\d+번 |\d{4,}+(?![학년./])|[-*–] |[•·①-⑳]%1)+ ?(?=\S))"_s;
    static const QRegularExpression mark = trimming(marks.arg(QString()));
    static const QRegularExpression markOrNumber = trimming(marks.arg(uR"(| ?\d+ )"_s));
    const bool isNumbered = 2 * names.filter(markOrNumber).size() >= names.size();
    const QStringList bare =
        QStringList(names).replaceInStrings(isNumbered ? markOrNumber : mark, {});
    return bare.size() > 1 && bare.count(bare.first()) == bare.size() ? names : bare;
}

} // namespace

NameList NameList::read(const QString &text)
{
    NameList list;
    const auto keepNames = [&](const QStringList &cells) {
        list.names.clear();
        for (const QString &cell : cells)
            (is(Cell::Name)(cell) ? list.names : list.leftOut).append(cell);
    };
    QStringList cells =
        cellsOf(QString::fromUtf8(text.toUtf8()), list.leftOut); // Mends a cut emoji.
    for (QString &cell : cells)
        cell = is(Cell::Total)(cell) ? cell : withoutNotes(cell, list.leftOut);
    keepNames(cells);
    keepNames(withoutNumbers(list.names));
    if (list.names.isEmpty())
        throw InvalidInput(Errors::NoNames);
    list.leftOut.removeDuplicates();
    list.leftOut.removeIf(is(Cell::Blank));
    std::ranges::stable_sort(list.leftOut, {}, cellKindOf);
    return list;
}

bool NameList::mayLackCommas() const
{
    return names.size() == 1 && names.first().count(u' ') >= 2;
}

QString NameList::report() const
{
    if (mayLackCommas())
        return tr("That is one name. For several, put commas between them.");
    QStringList shown = leftOut.mid(0, 3);
    for (QString &cell : shown)
        cell = Texts::player(cell.size() > 10 ? cell.first(9) + u'…' : cell);
    const auto more = static_cast<int>(leftOut.size() - shown.size());
    const QString rest =
        more > 0 ? tr("Left out: %1 and %n more", nullptr, more) : tr("Left out: %1");
    return Texts::facts({tr("%n seated", nullptr, static_cast<int>(names.size())),
                         shown.isEmpty() ? QString() : rest.arg(shown.join(u", "_s))});
}
