#pragma once

#include "model/items/lengthtablemodel.h"

#include <QWidget>

#include <memory>

namespace Ui {
class LengthsPanel;
}

/// In the records: the figures for each length, and the slips of recent games.
class LengthsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LengthsPanel(QWidget *parent = nullptr);
    ~LengthsPanel() override;

    void present(const Records &records);

private:
    void retranslate();

    std::unique_ptr<Ui::LengthsPanel> m_ui;
    LengthTableModel *m_lengths;
    QList<int> m_recentSlips;
};
