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

/// In the order in which the report lists what was left out.
enum class Cell { Name, NameHeading, NumberHeading, Heading, Remark, Total, Figure, Blank };

/// Spaces, width, letter case and a note in brackets make no difference to what a cell is.
QString bareForm(const QString &cell)
{
    static const QRegularExpression trimmings(uR"([\s:]|(?<=.)\([^()]*\)$)"_s);
    return Input::cleaned(cell.left(120)).remove(trimmings).toLower();
}

Cell cellKindOf(const QString &cell)
{
    static const QString name =
        u"(?:학생|참가자)?(?:이름|성명)|학생명|姓名|(?:full|student|player)?names?"_s;
    static const QString number = u"(?:출석)?번호|순번|연번|학번|no\\.?|number"_s;
    static const QString other = u"학년|학급|반|성별|생년월일|전화번호|연락처|확인|비고|gender"_s;
    static const QList<std::pair<Cell, QRegularExpression>> patterns = {
        {Cell::Blank, QRegularExpression(u"^$"_s)},
        {Cell::Figure, QRegularExpression(uR"(^[\d.,()%/#\p{Pd}]++번?$)"_s)},
        {Cell::NameHeading, QRegularExpression(u"^(?:%1)$"_s.arg(name))},
        {Cell::NumberHeading, QRegularExpression(u"^(?:%1)$"_s.arg(number))},
        {Cell::Heading,
         QRegularExpression(u"^(?:%1|%2|%3)++$|^(?:%2)(?:%1)"_s.arg(name, number, other))},
        {Cell::Total,
         QRegularExpression(
             uR"(^(?:(?:[합총소]?계|총원|총?인원|재적|평균|총점|total)(?:\d.*)?|총?\d+명|[남여]자?\d.*|-*이하(?:여백|빈칸)-*)$)"_s)},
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

int numberIn(QString cell)
{
    return cell.removeIf([](QChar character) { return !character.isDigit(); }).toInt();
}

/// A word processor copies a table with a cell on each line. Its row numbers show where rows begin.
Table foldedAtNumbers(const Table &rows)
{
    QStringList lines;
    for (const QStringList &row : rows)
        lines += row;
    const auto first = std::ranges::find_if(lines, is(Cell::NumberHeading));
    const auto name = std::find_if(first, lines.end(), is(Cell::NameHeading));
    const auto number = std::find_if(first, lines.end(), is(Cell::Figure));
    if (lines.size() >= rows.size() || number < name || number == lines.end())
        return rows;
    // A row may have lost its empty cells, and may have a figure of its own, such as a score.
    const auto beginsARow = [&](const QString &line, const QStringList &above) {
        const int step = numberIn(line) - numberIn(above.first());
        return is(Cell::Figure)(line) && above.size() > name - first
               && (above.size() >= number - first || (step > 0 && step <= 5));
    };
    Table folded = rows.first(first - lines.begin());
    for (auto line = first; line != lines.end(); ++line) {
        if (*line == *first || beginsARow(*line, folded.last()))
            folded.append(QStringList());
        folded.last().append(*line);
    }
    return folded;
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
            if (isUnder || headings.size() == 1
                || (hasSlipped && (isNumbered || row[column].contains(oneWord))))
                byColumn[isUnder ? column : columns.first()].append(std::exchange(row[column], {}));
        }
    }
    return std::accumulate(byColumn.begin(), byColumn.end(), QStringList());
}

/// The cells that may hold names. The others go to `leftOut`.
QStringList cellsOf(const QString &text, QStringList &leftOut)
{
    // In a table only one kind of separator divides the columns, and the others are part of a cell.
    const QStringView separators = text.contains(u'\t')                               ? u"\t"
                                   : text.contains(QRegularExpression(u"[,，、;]"_s)) ? u",，、;"
                                                                                      : u"/";
    const auto isHeadings = [](const QStringList &row) { return has(row, Cell::NameHeading); };
    const Table rows = foldedAtNumbers(rowsOf(text, separators));
    auto headings = std::ranges::find_if(rows, isHeadings);
    if (headings == rows.end() || !text.trimmed().contains(QRegularExpression(uR"(\v)"_s))) {
        const Table all = rowsOf(text, anySeparator);
        return std::accumulate(all.begin(), all.end(), QStringList());
    }
    const Table title(rows.begin(), headings);
    QStringList cells;
    while (headings != rows.end()) {
        const auto next = std::find_if(headings + 1, rows.end(), isHeadings);
        Table page(headings + 1, next);
        page.removeIf([&](const QStringList &row) { return title.contains(row); });
        cells += takeUnder(*headings, page);
        leftOut = std::accumulate(page.begin(), page.end(), leftOut + *headings);
        headings = next;
    }
    leftOut = std::accumulate(title.begin(), title.end(), leftOut);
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
        trimming(uR"((?<=\w\w|\w \w)[ :(]+([남여]자?(?:[ )].*)?)$)"_s),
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
        uR"(^(?:\(?\d+[.)．）](?!\d)|\d+번 |\d{4,}+(?![학년])|[-*–] |[•·①-⑳]%1)+ ?(?=\S))"_s;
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
