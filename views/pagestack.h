#pragma once

#include "views/page.h"

#include <QStackedWidget>

/// The pages, with the way back: the start or the game at the bottom, others on top of it.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    /// The page of the class that `build` makes. That runs only the first time.
    template <typename Build>
    auto &pageFrom(Build build)
    {
        using SomePage = std::remove_pointer_t<std::invoke_result_t<Build>>;
        if (!find<SomePage>())
            add(build());
        return *find<SomePage>();
    }

    /// Null if no such page has been added.
    template <typename SomePage>
    SomePage *find() const
    {
        return findChild<SomePage *>(QString(), Qt::FindDirectChildrenOnly);
    }

    /// Null until a page has been shown.
    Page *top() const { return m_path.isEmpty() ? nullptr : m_path.last(); }
    bool isOnTheWay(const Page &page) const { return m_path.contains(&page); }
    bool isAtBottom() const { return m_path.size() == 1; }

    void showAtBottom(Page &page);

    /// Goes back to `page` if it is already on the way.
    void showOnTop(Page &page);
    void back();

signals:
    /// A page was shown, though it may be the same one with new contents.
    void shown();

    // Those of the page on top. A change of page is a move on, too.
    void mistakeMade(Error error);
    void movedOn();

private:
    void add(Page *page);
    void setPath(const QList<Page *> &path);

    QList<Page *> m_path;
};
