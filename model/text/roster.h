#pragma once

#include <QStringList>

/// What the cells of a printed roster mean. Spaces, width and letter case make no difference.
namespace Roster {

bool isBlank(const QString &cell);
bool isNumber(const QString &cell);

/// Neither blank nor a number.
bool isText(const QString &cell);
bool isNameHeading(const QString &cell);

/// The usual headings that make up all of `cell`, such as 번호 and 성명. Empty if it has anything
/// else.
QStringList headingsIn(const QString &cell);

/// Such as 합계 or 총 25명.
bool isTotal(const QString &cell);

} // namespace Roster
