#include "model/text/roster.h"

#include "model/text/input.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView nameHeadings =
    u"(?:학생|참가자)?(?:이름|성명)|학생명|姓名|(?:full|student|player)?names?";
constexpr QStringView otherHeadings = u"(?:출석|전화)?번호|순번|연번|학번|학년|학급|반|성별|"
                                      u"생년월일|연락처|비고|no\\.?|number|gender";

/// No heading or total is long, so the start of a cell is enough.
QString bareForm(const QString &cell)
{
    static const QRegularExpression trimmings(uR"([\s:]|\([^()]*\)\s*$)"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    return Input::cleaned(cell.left(120))
        .remove(trimmings)
        .normalized(QString::NormalizationForm_C)
        .toLower();
}

} // namespace

bool Roster::isBlank(const QString &cell)
{
    return Input::cleaned(cell).isEmpty();
}

bool Roster::isNumber(const QString &cell)
{
    static const QRegularExpression number(uR"(^[\d.,)/#\p{Pd}]++번?$)"_s);
    return bareForm(cell).contains(number);
}

bool Roster::isText(const QString &cell)
{
    return !isBlank(cell) && !isNumber(cell);
}

bool Roster::isNameHeading(const QString &cell)
{
    static const QRegularExpression heading(u"^(?:%1)$"_s.arg(nameHeadings));
    return bareForm(cell).contains(heading);
}

QStringList Roster::headingsIn(const QString &cell)
{
    static const QRegularExpression heading(uR"(\G(?:%1|%2))"_s.arg(nameHeadings, otherHeadings));
    const QString form = bareForm(cell);
    QStringList headings;
    for (const QRegularExpressionMatch &match : heading.globalMatch(form))
        headings.append(match.captured());
    return headings.join(QString()) == form ? headings : QStringList();
}

bool Roster::isTotal(const QString &cell)
{
    static const QRegularExpression total(
        uR"(^(?:(?:[합총소]?계|총원|총?인원|재적|total)(?:\d.*)?|총?\d+명|[남여]자?\d+명?.*|-*이하(?:여백|빈칸)-*)$)"_s);
    return bareForm(cell).contains(total);
}
