#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/records/days.h"
#include "model/text/sharedresult.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

namespace Ui {
class StartPage;
}

/// Asks for the length, under a preview of the bridge, and offers the other ways to play.
class StartPage : public Page
{
    Q_OBJECT

public:
    explicit StartPage(const Actions &actions, QWidget *parent = nullptr);
    ~StartPage() override;

    /// Unset while what is typed is no length.
    std::optional<int> length() const;
    void setLength(int length);
    void setStanding(const std::optional<Standing> &standing);
    void showError(Error error) override;
    void takeFocus() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void startRequested(int length);
    void resultPasted(const SharedResult &shared);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate();
    void preview(int length);
    void submit();
    bool takePaste(const QKeyEvent &event);

    std::unique_ptr<Ui::StartPage> m_ui;
    BridgeTableModel *m_preview;
    std::optional<int> m_longestPerfect;
};
