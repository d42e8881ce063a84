#pragma once

#include "model/records/storeproblem.h"
#include "model/records/work.h"
#include "views/widgets/notice.h"

#include <QFutureWatcher>

#include <memory>

namespace Ui {
class WorkBar;
}

/// The foot of the window: the last error or report, or else any trouble with the saved games; and
/// beside that the progress of long work. It keeps its room while empty, so no page ever jumps.
class Footer : public QWidget
{
    Q_OBJECT

public:
    explicit Footer(QWidget *parent = nullptr);
    ~Footer() override;

    QSize sizeHint() const override { return m_problem->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showError(Error error);
    void showReport(const Notice::Wording &report);
    void dismiss();

    /// What it says while the store has no problem.
    void setFallbackNote(const Notice::Wording &note);

public slots:
    void showProblem(const std::optional<StoreProblem> &problem);

    /// Shows its progress until it has finished, and offers to cancel it.
    void showWork(Work work, const QFuture<void> &future);

private:
    void showOneNotice();
    void buildWorkBar();
    void endWork();
    void retranslateWork();

    Notice *m_message;
    Notice *m_problem;
    Notice::Wording m_fallbackNote;
    QWidget *m_workBar = nullptr;
    std::unique_ptr<Ui::WorkBar> m_ui;
    Work m_work = Work::Import;
    QFutureWatcher<void> m_watcher;
};
