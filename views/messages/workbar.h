#pragma once

#include "model/text/texts.h"

#include <QFutureWatcher>
#include <QWidget>

#include <memory>

namespace Ui {
class WorkBar;
}

/// Says what is taking long, and shows that it is alive. It is hidden while nothing is.
class WorkBar : public QWidget
{
    Q_OBJECT

public:
    enum class Wait { None, ForAnswer, ForUpgrade };

    explicit WorkBar(QWidget *parent = nullptr);
    ~WorkBar() override;

    void setWait(Wait wait);

    /// Shows its progress until it has finished, and offers to cancel it.
    void showWork(const Wording &caption, const QFuture<void> &future);

signals:
    void changed();

private:
    QString caption() const;
    void refresh();

    std::unique_ptr<Ui::WorkBar> m_ui;
    Wait m_wait = Wait::None;
    Wording m_work; ///< Null while there is none.
    QFutureWatcher<void> m_watcher;
};
