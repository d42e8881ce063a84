#include "model/text/namelist.h"

#include "model/text/input.h"
#include "model/text/names.h"
#include "model/text/texts.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <utility>

using namespace Qt::StringLiterals;

namespace {

using Table = QList<QStringList>;

constexpr QStringView nameHeadings =
    u"(?:학생|참가자)?(?:이름|성명)|학생명|姓名|(?:full|student|player)?names?";
constexpr QStringView otherHeadings = u"(?:출석|전화)?번호|순번|연번|학번|학년|학급|반|성별|"
                                      u"생년월일|연락처|확인|비고|no\\.?|number|gender";

/// In the order in which the report lists what was left out.
enum class Cell { Name, NameHeading, Heading, Remark, Total, Figure, Blank };

QRegularExpression regex(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// Spaces, width, letter case and a note in brackets make no difference to what a cell is.
QString bareForm(const QString &cell)
{
    static const auto trimmings = regex(uR"([\s:]|(?<=.)\([^()]*\)$)"_s);
    return Input::cleaned(cell.left(120)).remove(trimmings).toLower();
}

Cell cellKindOf(const QString &cell)
{
    static const auto kinds = regex( // A group for each kind after Name, in their order.
        uR"(^(%1)$|^((?:%1|%2)++)$)"
        uR"(|(^[남여][자성]?$|명단|명렬|출석부|학년도|roster|^\d학년\d+반$|^※|)"
        uR"(^\d{4}년\d+월(?:\d+일)?$|^담임(?!$|쌤$|선생님$)))"
        uR"(|(^(?:[합총소]?계|총원|총?인원|재적|평균|총점|total)(?:\d|$)|이하(?:여백|빈칸)|)"
        uR"(^[남여]자?\d[\d\p{P}+=남여자합총계명]*+$|^(?:[\p{P}남여녀학생총계]*+\d++명)++$))"
        uR"(|^([\d.,()%/#\p{Pd}]++번?)$|^()$)"_s.arg(nameHeadings, otherHeadings));
    return static_cast<Cell>(std::max(0, kinds.match(bareForm(cell)).lastCapturedIndex()));
}

auto is(Cell kind)
{
    return [kind](const QString &cell) { return cellKindOf(cell) == kind; };
}

/// The row's size if it has no heading for names.
qsizetype nameColumnOf(const QStringList &row)
{
    return std::ranges::find_if(row, is(Cell::NameHeading)) - row.begin();
}

bool isHeadings(const QStringList &row)
{
    return nameColumnOf(row) < row.size();
}

/// As spreadsheets write cells: one in quotes may hold separators, line breaks and doubled quotes.
Table rowsOf(const QString &text, QStringView separators)
{
    const QRegularExpression cell(
        uR"(\G(?:[ \x{FEFF}]*+["“]((?:[^"”]++|"")*+)["”] *+(?=[%1\v]|\z)|([^%1\v]*+))([%1]|\R|\z))"_s
            .arg(separators));
    Table rows = {{}};
    for (const QRegularExpressionMatch &match : cell.globalMatch(text)) {
        const QString quoted = match.captured(1).replace(R"("")"_L1, R"(")"_L1);
        rows.last().append(Names::plain(quoted + match.captured(2)));
        if (match.capturedView(3).isEmpty() || !separators.contains(match.capturedView(3)))
            rows.append(QStringList());
    }
    return rows;
}

QStringList allCellsOf(const Table &rows)
{
    return std::accumulate(rows.begin(), rows.end(), QStringList());
}

QStringList matchesIn(const QString &text, const QRegularExpression &pattern)
{
    QStringList matches;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        matches.append(match.captured());
    return matches;
}

/// Not a lone letter, a gender, a class, a usual remark, an address, a grade or part of a date.
bool mayBeAPupil(const QString &cell)
{
    static const auto other = regex(uR"(^\pL$|[Mm]ale$|반$|[반회]장$|전학$|@|/|\d학?[년월일]$)"_s);
    return is(Cell::Name)(cell) && !cell.contains(other);
}

/// Where empty cells were dropped, a row opens unlike the first, or in the middle of another. None
/// hides in a row that the next number follows, nor in a word that is short, repeated or English.
bool isWhole(const QStringList &headings, const QStringList &cells)
{
    const qsizetype width = headings.size(), column = nameColumnOf(headings);
    const auto number = [](QString cell) { return cell.remove(u'번').toDouble(); };
    const auto isText = [&](const QString &cell) { return number(cell) == 0; };
    const auto opensARow = [&](qsizetype at) {
        return std::ranges::equal(cells.mid(at, column), cells.mid(0, column), {}, isText, isText)
               && mayBeAPupil(cells.value(at + column));
    };
    for (qsizetype at = 0, row = 0; at < cells.size(); ++at, row = at - at % width) {
        const QString &word = cells[at], &name = cells.value(row + column);
        if (!mayBeAPupil(word) || headings.contains(word))
            continue;
        const double own = number(cells[row]), next = number(cells.value(row + width));
        const bool isHarmless =
            at == row + column || next == own + 1 || (own > 0 && next == 0) || cells.count(word) > 1
            || (word.size() == 2 && word[0].isLetter() && name.size() > 2 && opensARow(2 * width))
            || (word[0].script() == QChar::Script_Latin && isHeadings(headings.mid(column + 1)));
        if (!opensARow(row) || (!isHarmless && (at < column || opensARow(at - column))))
            return false;
    }
    return column < width && opensARow(0) && opensARow(width) && !isHeadings(cells.first(width));
}

/// A word processor copies a table with a cell on each line. Its headings end with the last that is
/// known, or else at the first number or class, which is in one of the first two columns.
Table rejoined(const QStringList &lines)
{
    static const auto ofNumbers = regex(u"번|반|학년|학급|생년|연락처|^(?i)n[ou]"_s);
    const auto isKnown = [](auto &s) { return is(Cell::NameHeading)(s) || is(Cell::Heading)(s); };
    const QStringList cells(std::ranges::find_if(lines, isKnown), lines.end());
    const QStringList top = cells.mid(0, 50); // No table is wider.
    const qsizetype known = std::ranges::find_if_not(top, isKnown) - top.begin();
    const qsizetype number = top.indexOf(regex(uR"(\d.*|.+반)"_s));
    for (const qsizetype width : {known, number, number - 1}) {
        const bool isSure = width == known || cells.value(number - width).contains(ofNumbers);
        if (width < 2 || !isSure || !isWhole(top.first(width), cells.sliced(width)))
            continue;
        Table rows = {lines.first(lines.size() - cells.size())};
        for (qsizetype start = 0; start < cells.size(); start += width)
            rows.append(cells.mid(start, width));
        return rows;
    }
    return {};
}

/// A table out of a PDF has only spaces between its cells; "진 솔" and "Mary Jane" are one each. A
/// line with too few or too many is taken whole, unless its first word is in the name's place.
Table splitAtSpaces(const QStringList &lines)
{
    static const auto known = regex(u"%1|%2"_s.arg(nameHeadings, otherHeadings));
    static const auto heading = regex(uR"((?!반)[가-힣] [가-힣](?!\S)|\S+)"_s);
    static const auto korean =
        regex(uR"((?:[가-힣] ?)?[가-힣] (?![남여])[가-힣](?!\S)|)"
              uR"((?:(?![남여])[가-힣]|남궁|황보|제갈|선우) [가-힣]{2}(?!\S)|\S+)"_s);
    static const auto any =
        regex(uR"((?:\p{Lu}\p{Ll}+ (?!Male|Female))+\p{Lu}\S+|)"_s + korean.pattern());
    Table rows;
    QStringList headings;
    for (const QString &line : lines) {
        const qsizetype column = nameColumnOf(headings);
        const auto words = matchesIn(line, isHeadings(headings.mid(column + 1, 9)) ? korean : any);
        const bool isFirst = std::ranges::find_if(words, mayBeAPupil) - words.begin() == column;
        const bool isInPlace = (words.size() == headings.size() && mayBeAPupil(words.value(column)))
                               || (isFirst && column + 1 < headings.size());
        const QStringList found = matchesIn(bareForm(line), known);
        const QStringList named = is(Cell::Heading)(line) ? found : matchesIn(line, heading);
        if (found.size() > 1 && isHeadings(named))
            rows.append(headings = named);
        else
            rows.append(isInPlace && is(Cell::Name)(line) ? words : QStringList(column) << line);
    }
    return rows;
}

/// One kind of separator divides the columns, and the others are part of a cell. A single line has
/// no columns. A text that has no heading for names among several is one column of all its cells.
Table tableIn(const QString &pasted)
{
    const QStringList cells = allCellsOf(rowsOf(pasted, u"\t,，、;/"));
    const QString text = pasted.trimmed().contains(regex(uR"(\v)"_s)) ? pasted : cells.join(u'\n');
    const Table tabbed = rowsOf(text, u"\t");
    const QStringList lines = allCellsOf(tabbed);
    for (const Table &rows : {tabbed, rowsOf(text, u",，、;"), rowsOf(text, u"/"), rejoined(lines),
                              rejoined(lines.filter(regex(u"."_s))), splitAtSpaces(lines)}) {
        if (std::ranges::any_of(rows, [](auto &row) { return row.size() > 1 && isHeadings(row); }))
            return rows;
    }
    Table column;
    for (const QString &cell : cells)
        column.append({cell});
    return column;
}

/// Moves the cells that count into their blocks. Blocks side by side repeat one heading; another,
/// such as an English name's, is no second block. A row without a name may have it elsewhere.
void take(QStringList &row, const QStringList &headings, QMap<qsizetype, QStringList> &blocks)
{
    static const auto oneWord = regex(uR"(^[\p{L}\p{M}]+$)"_s);
    const qsizetype column = nameColumnOf(headings);
    const bool isNumbered = is(Cell::Figure)(row.value(0));
    bool isSettled = std::ranges::any_of(row, is(Cell::Total));
    for (qsizetype at = column; at < row.size(); ++at) {
        if (bareForm(headings.value(at)) == bareForm(headings[column])
            && !is(Cell::Total)(row.value(at - 1)))
            isSettled |= is(Cell::Name)(blocks[at].emplace_back(std::exchange(row[at], {})));
    }
    for (QString &cell : row) {
        if (!isSettled && (isNumbered || cell.contains(oneWord)))
            blocks[column].append(std::exchange(cell, {}));
    }
}

/// The cells that may hold names, page by page. The others go to `leftOut`.
QStringList cellsOf(Table rows, QStringList &leftOut)
{
    const Table title(rows.begin(), std::ranges::find_if(rows, isHeadings));
    if (title.size() == rows.size())
        return allCellsOf(rows);
    QStringList cells, headings;
    QMap<qsizetype, QStringList> blocks;
    for (QStringList &row : rows) {
        if (isHeadings(row)) {
            headings = row;
            cells += allCellsOf(std::exchange(blocks, {}).values());
        } else if (!title.contains(row)) {
            take(row, headings, blocks);
        }
    }
    leftOut = allCellsOf(rows.sliced(title.size()) + title);
    return cells + allCellsOf(blocks.values());
}

/// Without a label in front, and without the gender or the figures behind.
QString withoutNotes(QString cell, QStringList &leftOut)
{
    static const QList notes = {
        regex(uR"((?<=\p{L}\p{L}|\p{L} \p{L})[ :(]+([남여]자?(?:[ )].*)?)$)"_s),
        regex(uR"((?:[:：] ?| (?=[\d.\p{Pd}]{6}))([\d.%\p{Pd}]+)$)"_s),
        regex(uR"(^(?!담임)([^:：]+)[:：](?: |$|(?=\p{Hangul})))"_s)};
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
    const QString marks =
        uR"(^(?:\(?\d+[.)．）](?!\d)|\d+번 |\d{4,}+(?![학년./])|[-*–] |[•·①-⑳]%1)+ ?(?=\S))"_s;
    const auto mark = regex(marks.arg(QString())), markOrNumber = regex(marks.arg(uR"(| ?\d+ )"));
    const bool isNumbered = 2 * names.filter(markOrNumber).size() >= names.size();
    const auto bare = QStringList(names).replaceInStrings(isNumbered ? markOrNumber : mark, {});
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
    const QString mended = Input::mended(text);
    QStringList cells = cellsOf(tableIn(mended), list.leftOut);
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
