#pragma once

#include "model/match/bridgecode.h"
#include "model/rules/errors.h"
#include "model/text/preferences.h"

#include <iosfwd>
#include <optional>
#include <variant>

namespace Errors {
inline constexpr Error OutputFailed{QT_TRANSLATE_NOOP("Errors", "The output cannot be written.")};
} // namespace Errors

/// How either program ends. The numbers are part of the interface: see docs/console.md.
enum class ExitStatus { Success = 0, Failure = 1, BadOption = 2 };

enum class Program { Window, Console };

struct Options
{
    std::optional<Language> language = {};
    std::optional<QList<Lane>> pattern = {};
    std::optional<BridgeCode> code = {};
    bool daily = false;
    std::optional<QString> exportFile = {};
    std::optional<QString> importFile = {};
};

QString programName(Program program);
QString programVersion();

/// Writes one line. A failure to do so turns success into failure, and is told on `err`.
ExitStatus printLine(std::ostream &out, std::ostream &err, const QString &text);

/// Reads a command line, whose first item is the program. For --help, --version or a bad option,
/// it answers on `out` or `err` and returns the status to exit with. Needs a QCoreApplication.
std::variant<Options, ExitStatus> readOptions(Program program, const QStringList &arguments,
                                              std::ostream &out, std::ostream &err);
