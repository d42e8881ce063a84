#pragma once

#include <QFileDialog>

/// Asks which file to import or to export to. It deletes itself when it is done.
class RecordsFileDialog : public QFileDialog
{
    Q_OBJECT

public:
    RecordsFileDialog(AcceptMode mode, QWidget *parent);

signals:
    /// For an export, the name has its suffix, and the player has agreed to replace any such file.
    void chosen(const QString &file);

private:
    void confirmExport(const QString &typed);
};
