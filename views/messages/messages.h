#pragma once

#include "views/messages/workbar.h"
#include "views/widgets/notice.h"

#include <QFrame>
#include <QTimer>

class PageStack;

/// A card over the page, at the place that the page has for it: the last error or report, or else
/// any trouble with the saved games; and under that, whatever is taking long. It is in no layout,
/// so nothing moves when it comes or goes.
class Messages : public QFrame
{
    Q_OBJECT

public:
    /// It lies over `pages`, as their sibling.
    explicit Messages(PageStack &pages);

    void showError(Error error);
    void showWarning(const Wording &warning);
    void showReport(const Wording &report);

    /// What the card says while the store has no problem.
    void setFallbackNote(const Wording &note);

    bool eventFilter(QObject *watched, QEvent *event) override;

public slots:
    /// Takes the error or the report away.
    void dismiss();

    /// It stays until it is replaced. Null removes it.
    void showProblem(const Wording &problem);
    void showWork(const Wording &caption, const QFuture<void> &future);

    /// A wait is mentioned only once it has lasted, so that a quick one makes nothing flash.
    void setWaiting(bool waiting);
    void setUpgrading(bool upgrading);

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    WorkBar &workBar();
    void mentionWait();
    void arrange();

    PageStack &m_pages;
    Notice *m_message;
    Notice *m_problem;
    Wording m_fallbackNote;
    WorkBar *m_workBar = nullptr;
    QTimer m_patience;
    bool m_isWaiting = false;
    bool m_isUpgrading = false;
};
