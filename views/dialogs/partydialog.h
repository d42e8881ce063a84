#pragma once

#include "model/party.h"

#include <QDialog>

#include <memory>

namespace Ui {
class PartyDialog;
}

class QLineEdit;

/// Asks for a party's names and the length. It stays open until a game starts.
class PartyDialog : public QDialog
{
    Q_OBJECT

public:
    PartyDialog(const QStringList &names, int length, QWidget *parent = nullptr);
    ~PartyDialog() override;

    void showError(Error error);

signals:
    void entered(int length, const Party &party);

private:
    struct Row
    {
        QWidget *widget;
        QLineEdit *name;
        QPushButton *removeButton;
    };

    void addRow(const QString &name);
    void removeRow(const QWidget *widget);
    void renumber();
    void dismissError();
    void submit();
    QStringList names() const;

    std::unique_ptr<Ui::PartyDialog> m_ui;
    QList<Row> m_rows;
};
