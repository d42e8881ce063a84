#pragma once

#include "views/input/actions.h"

#include <QWidget>

#include <memory>

class Notice;
class ScoreTableModel;

namespace Ui {
class ResultPanel;
}

/// Under the board once a game is over: the verdict, the counts, and what to do next.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPanel(const Actions &actions, QWidget *parent = nullptr);
    ~ResultPanel() override;

    void present(const Snapshot &game);
    Notice &notice() const;

    /// The result, for a screen reader.
    static QStringList spokenLines(const Snapshot &game);

    /// Puts `text` on the clipboard, and says so.
    void copy(const QString &text);

private:
    static QString verdict(const Snapshot &game);
    static QString remark(const Snapshot &game);
    static QString honours(const Snapshot &game);
    static QString comparison(const Snapshot &game);
    QString partyNote(const Snapshot &game) const;

    std::unique_ptr<Ui::ResultPanel> m_ui;
    ScoreTableModel *m_scores;
};
