#include "views/dialogs/recordsfiledialog.h"

#include <QDate>
#include <QMessageBox>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

RecordsFileDialog::RecordsFileDialog(AcceptMode mode, QWidget *parent)
    : QFileDialog(parent, mode == AcceptSave ? tr("Export records") : tr("Import records"))
{
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    setDirectory(documents.exists() ? documents : QDir::home());
    setNameFilters({tr("Saved games (*.sqlite3)"), tr("All files (*)")});
    if (mode == AcceptOpen) {
        setFileMode(ExistingFile);
        connect(this, &QFileDialog::fileSelected, this, &RecordsFileDialog::chosen);
        connect(this, &QFileDialog::fileSelected, this, &QObject::deleteLater);
        return;
    }
    setAcceptMode(AcceptSave);
    connect(this, &QFileDialog::fileSelected, this, &RecordsFileDialog::confirmExport);
    selectFile(u"bridge-crossing-%1.sqlite3"_s.arg(QDate::currentDate().toString(Qt::ISODate)));
}

/// Not setDefaultSuffix(): it takes the end of "2026.12.26" for a suffix, and a native dialog has
/// asked about replacing before the suffix is added.
void RecordsFileDialog::confirmExport(const QString &typed)
{
    constexpr auto suffix = ".sqlite3"_L1;
    const QString file = typed.endsWith(suffix, Qt::CaseInsensitive) ? typed : typed + suffix;
    if (file == typed || !QFile::exists(file)) {
        emit chosen(file);
        return deleteLater();
    }
    auto *box = new QMessageBox(QMessageBox::NoIcon, windowTitle(),
                                tr("%1 exists. Replace it?").arg(QFileInfo(file).fileName()),
                                QMessageBox::Yes | QMessageBox::No, parentWidget());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, file](int answer) {
        if (answer == QMessageBox::Yes)
            emit chosen(file);
        deleteLater();
    });
    box->open();
}

#include "moc_recordsfiledialog.cpp"
