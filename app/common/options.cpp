#include "app/common/options.h"

#include "app/common/translator.h"
#include "model/text/input.h"
#include "model/text/texts.h"

#include <QCommandLineParser>

#include <algorithm>
#include <ostream>

using namespace Qt::StringLiterals;

namespace {

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(Program program, const QStringList &arguments);

    bool has(QLatin1StringView option) const { return m_parser.optionNames().contains(option); }
    QString help() const { return m_parser.helpText(); }
    std::optional<Language> language() const;
    std::optional<QString> misuse() const;

    /// Throws InvalidInput for a bad pattern or code.
    Options options() const;

private:
    void allowQtOptions();

    QCommandLineParser m_parser;
    bool m_understood = false;
};

CommandLine::CommandLine(Program program, const QStringList &arguments)
{
    m_parser.setApplicationDescription(
        tr("Cross a bridge where only one of the two tiles in each column holds."));
    m_parser.addOptions({
        {{u"h"_s, u"help"_s}, tr("Show this help.")},
        {{u"v"_s, u"version"_s}, tr("Show the version.")},
        {u"lang"_s, tr("Use Korean (the default) or English."), u"ko|en"_s},
        {u"pattern"_s, tr("Build the bridge from this pattern, repeated as needed."), u"UDD"_s},
        {u"code"_s, tr("Start the bridge that has this code."), u"XXXX-XXXX"_s},
        {u"daily"_s, tr("Start the bridge of the day.")},
    });
    if (program == Program::Window) {
        m_parser.addOptions({
            {u"export-records"_s, tr("Write all saved games to a new file."), u"FILE"_s},
            {u"import-records"_s, tr("Merge that file's games into the saved ones."), u"FILE"_s},
        });
        allowQtOptions();
    }
    m_understood = m_parser.parse(arguments) && m_parser.positionalArguments().isEmpty();
}

/// QApplication reads these itself, later; a desktop passes them when it restores a window.
void CommandLine::allowQtOptions()
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const auto allow = [this](const QString &names, const QString &valueName) {
        QCommandLineOption option(names.split(u' '), {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        m_parser.addOption(option);
    };
    allow(u"platform platformpluginpath platformtheme plugin qmljsdebugger qwindowgeometry "
          u"qwindowicon "
          "qwindowtitle session style stylesheet display geometry icon name title visual"_s,
          u"value"_s);
    allow(u"reverse widgetcount nograb dograb testability"_s, {});
}

std::optional<Language> CommandLine::language() const
{
    return languageFromCode(m_parser.value(u"lang"_s));
}

std::optional<QString> CommandLine::misuse() const
{
    if (!m_understood)
        return tr("An option is unknown or lacks its value. See --help.");
    if (has("lang"_L1) && !language())
        return tr("--lang takes ko or en.");
    const auto given = [this](std::initializer_list<QLatin1StringView> names) {
        return std::ranges::count_if(names, [this](auto name) { return has(name); });
    };
    const auto bridges = given({"pattern"_L1, "code"_L1, "daily"_L1});
    if (bridges > 1)
        return tr("Use only one of --pattern, --code and --daily.");
    if (bridges + given({"export-records"_L1, "import-records"_L1}) > 1)
        return tr("Use --export-records or --import-records on its own.");
    return std::nullopt;
}

Options CommandLine::options() const
{
    Options options{.language = language(), .daily = has("daily"_L1)};
    if (has("pattern"_L1))
        options.pattern = Input::pattern(m_parser.value(u"pattern"_s));
    if (has("code"_L1))
        options.code = Input::code(m_parser.value(u"code"_s));
    if (has("export-records"_L1))
        options.exportFile = m_parser.value(u"export-records"_s);
    if (has("import-records"_L1))
        options.importFile = m_parser.value(u"import-records"_s);
    return options;
}

ExitStatus answer(std::ostream &stream, const QString &text, ExitStatus status)
{
    stream << text.trimmed().toStdString() << std::endl;
    return status;
}

} // namespace

QString programName(Program program)
{
    return program == Program::Window ? u"bridge-crossing"_s : u"bridge-crossing-console"_s;
}

QString programVersion()
{
    return QStringLiteral(BRIDGE_VERSION);
}

ExitStatus printLine(std::ostream &out, std::ostream &err, const QString &text)
{
    answer(out, text, ExitStatus::Success);
    return out ? ExitStatus::Success
               : answer(err, errorText(Errors::OutputFailed), ExitStatus::Failure);
}

std::variant<Options, ExitStatus> readOptions(Program program, const QStringList &arguments,
                                              std::ostream &out, std::ostream &err)
{
    // Read twice, because the help is worded in the language that the line itself asks for.
    Translator translator;
    translator.use(CommandLine(program, arguments).language().value_or(Language::Korean));
    const CommandLine line(program, arguments);

    if (const auto misuse = line.misuse())
        return answer(err, errorLine(*misuse), ExitStatus::BadOption);
    if (line.has("help"_L1) || line.has("h"_L1))
        return printLine(out, err, line.help());
    if (line.has("version"_L1) || line.has("v"_L1))
        return printLine(out, err, programName(program) + u' ' + programVersion());
    try {
        return line.options();
    } catch (const InvalidInput &invalid) {
        return answer(err, errorText(invalid.error()), ExitStatus::BadOption);
    }
}
