#pragma once

#include "views/input/actions.h"

#include <QWidget>

#include <memory>

class Notice;

namespace Ui {
class PlayPanel;
}

/// Under the board during play: the prompt, one quiet line, and the four buttons.
class PlayPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlayPanel(QWidget *parent = nullptr);
    ~PlayPanel() override;

    void setActions(const Actions &actions);
    void present(const Snapshot &game);
    Notice &notice() const;

    /// The quiet line and the prompt, for a screen reader.
    static QStringList spokenLines(const Snapshot &game);

private:
    static QString fallNote(const Snapshot &game);

    std::unique_ptr<Ui::PlayPanel> m_ui;
};
