#include "views/dialogs/recordsfiledialog.h"

#include <QDate>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

RecordsFileDialog::RecordsFileDialog(Work work, QWidget *parent)
    : QFileDialog(parent, work == Work::Export ? tr("Export records") : tr("Import records"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    setDirectory(documents.exists() ? documents : QDir::home());
    setNameFilters({tr("Saved games (*.sqlite3)"), tr("All files (*)")});
    if (work != Work::Export) {
        setFileMode(ExistingFile);
        return;
    }
    setAcceptMode(AcceptSave);
    setDefaultSuffix(u"sqlite3"_s);
    selectFile(u"bridge-crossing-%1.sqlite3"_s.arg(QDate::currentDate().toString(Qt::ISODate)));
}
