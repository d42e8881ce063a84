#include "app/desktop/recordscommand.h"

#include "app/common/platform.h"
#include "model/store/transfer.h"

#include <ostream>

ExitStatus runRecordsCommand(const Options &options, const QString &store, std::ostream &out,
                             std::ostream &err)
{
    const auto goOn = [](double /*done*/) { return !Platform::isTerminating(); };
    const Transfer::Result result =
        options.exportFile ? Transfer::exportGames({store, *options.exportFile}, goOn)
                           : Transfer::importGames(store, options.importFile.value(), goOn);
    if (const auto *error = std::get_if<Error>(&result)) {
        err << errorText(*error).toStdString() << std::endl;
        return ExitStatus::Failure;
    }
    const auto &report = std::get<MergeReport>(result);
    if (options.exportFile)
        return printLine(out, err, report.exportText());
    // The import may have found the saved games damaged.
    if (const auto problem = Transfer::rescue(store, goOn))
        err << problem->text().toStdString() << std::endl;
    return printLine(out, err, report.importText());
}
