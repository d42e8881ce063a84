#pragma once

#include "model/records/work.h"

#include <QFileDialog>

/// Asks which file to import or to export to. It deletes itself when closed.
class RecordsFileDialog : public QFileDialog
{
    Q_OBJECT

public:
    RecordsFileDialog(Work work, QWidget *parent);
};
