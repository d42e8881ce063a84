#pragma once

#include "model/records/honours.h"
#include "views/input/actions.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PlayPanel;
}

/// The bar under the scene during play: the prompt, the text map and the four buttons.
class PlayPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlayPanel(QWidget *parent = nullptr);
    ~PlayPanel() override;

    void setActions(const Actions &actions);
    void present(const Snapshot &game, const Honours &honours);

    /// The prompt, and after a fall what quitting would cost.
    static QStringList spokenLines(const Snapshot &game, const Honours &honours);

private:
    static QString warning(const Honours &honours);

    std::unique_ptr<Ui::PlayPanel> m_ui;
};
