#pragma once

#include "views/page.h"

#include <QStackedWidget>

/// The pages, with the way back: the start or the game at the bottom, others on top of it.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PageStack(QWidget *parent = nullptr);

    /// The page of the class that `build` makes. That runs only the first time.
    template <typename Build>
    auto &pageFrom(Build build)
    {
        using SomePage = std::remove_pointer_t<std::invoke_result_t<Build>>;
        if (!find<SomePage>())
            add(build());
        return *find<SomePage>();
    }

    /// Has `attach` called with the page of that class, once it has been built.
    template <typename SomePage, typename Attach>
    void whenBuilt(Attach attach)
    {
        connect(this, &PageStack::added, this, [attach](Page *page) {
            if (auto *wanted = qobject_cast<SomePage *>(page))
                attach(wanted);
        });
    }

    /// There is always one, though at first it is blank.
    Page &top() const { return *m_path.last(); }
    bool isAtBottom() const { return m_path.size() == 1; }

    void showAtBottom(Page &page);

    /// Goes back to `page` if it is already on the way.
    void showOnTop(Page &page);
    void back();

signals:
    void added(Page *page);

    /// A page was shown, though it may be the same one with new contents.
    void shown();

    /// Whether other pages lie over the one at the bottom.
    void coveredChanged(bool covered);

    /// The last error or report no longer applies: the page says so, or another page has come.
    void messageOutdated();

private:
    template <typename SomePage>
    SomePage *find() const
    {
        return findChild<SomePage *>(QString(), Qt::FindDirectChildrenOnly);
    }

    void add(Page *page);
    void setPath(const QList<Page *> &path);

    QList<Page *> m_path;
};
