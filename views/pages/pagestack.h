#pragma once

#include "model/errors.h"

#include <QStackedWidget>

/// One screen of the main window.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void showError(Error error) = 0;

    /// Gives the focus to the control that the player most likely wants.
    virtual void takeFocus() = 0;
};

/// The pages, with the way back: the start or the game at the bottom, others on top of it.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    /// Null until a page has been shown.
    Page *top() const { return m_path.isEmpty() ? nullptr : m_path.last(); }
    bool isAtBottom() const { return m_path.size() == 1; }

    void showAtBottom(Page &page);

    /// Goes back to `page` if it is already on the way.
    void showOnTop(Page &page);
    void back();

signals:
    void topChanged();

private:
    void setPath(const QList<Page *> &path);

    QList<Page *> m_path;
};
