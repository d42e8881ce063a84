#include "app/desktop/recordscommand.h"

#include "app/common/platform.h"
#include "model/store/archive.h"
#include "model/text/texts.h"

#include <ostream>

ExitStatus runRecordsCommand(const Options &options, const QString &store, const Identity &me,
                             std::ostream &out, std::ostream &err)
{
    const auto goOn = [](double /*done*/) { return !Platform::isTerminating(); };
    if (options.importFile)
        Transfer::capMemory();
    Archive archive(store);
    const Transfer::Result result =
        options.exportFile ? Transfer::exportGames(
            {.store = archive.file().path(), .file = *options.exportFile, .me = me}, goOn)
                           : archive.importFrom(options.importFile.value(), goOn, me);
    if (const Refusal refusal = refusalOf(result)) {
        err << errorText(*refusal).toStdString() << std::endl;
        return ExitStatus::Failure;
    }
    if (const auto rescue = archive.problem()) // The import has found the saved games damaged.
        err << rescue->text().toStdString() << std::endl;
    const auto &report = std::get<MergeReport>(result);
    return printLine(out, err, options.exportFile ? report.exportText() : report.importText());
}
