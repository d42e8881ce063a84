#pragma once

#include "model/records/storeproblem.h"
#include "model/records/work.h"
#include "views/widgets/notice.h"

#include <QFutureWatcher>
#include <QStackedWidget>

#include <memory>

namespace Ui {
class WorkBar;
}

/// The foot of the window: trouble with the saved games, or the progress of long work on them.
class Footer : public QStackedWidget
{
    Q_OBJECT

public:
    explicit Footer(QWidget *parent = nullptr);
    ~Footer() override;

    QSize sizeHint() const override { return m_notice->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

    /// What it says while the store has no problem.
    void setFallbackNote(const Notice::Wording &note);

public slots:
    void showProblem(const std::optional<StoreProblem> &problem);

    /// Shows its progress until it has finished, and offers to cancel it.
    void showWork(Work work, const QFuture<void> &future);

private:
    void buildWorkBar();
    void endWork();
    void retranslateWork();

    Notice *m_notice;
    Notice::Wording m_fallbackNote;
    QWidget *m_workBar = nullptr;
    std::unique_ptr<Ui::WorkBar> m_ui;
    Work m_work = Work::Import;
    QFutureWatcher<void> m_watcher;
};
