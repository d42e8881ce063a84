#include "app/desktop/recordscommand.h"

#include "app/common/platform.h"
#include "model/store/archive.h"
#include "model/text/texts.h"

#include <ostream>

ExitStatus runRecordsCommand(const Options &options, const QString &store, std::ostream &out,
                             std::ostream &err)
{
    const auto goOn = [](double /*done*/) { return !Platform::isTerminating(); };
    if (options.importFile)
        Transfer::capMemory();
    Archive archive(store);
    const Transfer::Result result =
        options.exportFile
            ? Transfer::exportGames({archive.file().path(), *options.exportFile}, goOn)
            : archive.importFrom(options.importFile.value(), goOn);
    if (const Refusal refusal = refusalOf(result)) {
        err << errorText(*refusal).toStdString() << std::endl;
        return ExitStatus::Failure;
    }
    if (const auto rescue = archive.problem()) // The import has found the saved games damaged.
        err << rescue->text().toStdString() << std::endl;
    const auto &report = std::get<MergeReport>(result);
    return printLine(out, err, options.exportFile ? report.exportText() : report.importText());
}
