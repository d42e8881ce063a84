#include "model/text/namelist.h"

#include "model/rules/errors.h"
#include "model/text/input.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

using Table = QList<QStringList>;

bool isBlank(const QString &cell)
{
    return Input::cleaned(cell).isEmpty();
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
        rows.last().append(QString(content).remove(QChar::ByteOrderMark).trimmed());
        if (match.capturedView(3).isEmpty() || !separators.contains(match.capturedView(3)))
            rows.append(QStringList());
    }
    rows.removeIf([](const QStringList &row) { return std::ranges::all_of(row, isBlank); });
    return rows;
}

bool isHeading(const QString &cell)
{
    static const QRegularExpression heading(
        uR"(^(?:(?:학생|참가자)? ?(?:이름|성명)|학생명|(?:full |student |player )?names?):?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return Input::cleaned(cell).left(32).normalized(QString::NormalizationForm_C).contains(heading);
}

bool isText(const QString &cell)
{
    static const QRegularExpression number(uR"(^[\d\s.,)/:#-]*+번?$)"_s);
    return !Input::cleaned(cell).contains(number);
}

QStringList columnOf(const Table &rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList &row : rows)
        cells.append(row.value(column));
    return cells;
}

QStringList cellsWithNames(const Table &rows)
{
    qsizetype width = 0;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const auto heading = std::ranges::find_if(rows[row], isHeading);
        if (heading != rows[row].end() && row + 1 < rows.size())
            return columnOf(rows.sliced(row + 1), heading - rows[row].begin());
        width = std::max(width, rows[row].size());
    }
    QList<qsizetype> withText;
    for (qsizetype column = 0; column < width && withText.size() < 2; ++column) {
        if (std::ranges::any_of(rows, [=](const QStringList &row) {
                return column < row.size() && isText(row[column]);
            }))
            withText.append(column);
    }
    if (withText.size() > 1)
        throw InvalidInput(Error::SeveralColumns);
    return columnOf(rows, withText.value(0));
}

} // namespace

NameList NameList::read(const QString &text)
{
    static const QRegularExpression marker(
        uR"(^(?:\d{1,3}[.)](?!\d)\s*|[-*•·–]\s+|[①-⑳]\s*)(?=\S))"_s);
    const QString whole = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    // Where there are tabs they split the columns, and a comma is part of a cell.
    const Table rows = rowsOf(whole, whole.contains(u'\t') ? u"\t"_s : u",，、;"_s);
    QStringList cells =
        rows.size() > 1 ? cellsWithNames(rows) : rowsOf(whole, u"\t,，、;/").value(0);
    if (rows.size() == 1 && std::ranges::any_of(cells, isText))
        cells.removeIf([](const QString &cell) { return !isText(cell); });
    if (rows.size() == 1 && cells.size() > 1 && isHeading(cells.first()))
        cells.removeFirst();
    NameList list;
    for (QString &cell : cells) {
        if (!isBlank(cell))
            list.names.append(cell.remove(marker));
    }
    return list;
}

bool NameList::mayLackCommas() const
{
    return names.size() == 1 && names.first().simplified().count(u' ') >= 2;
}
