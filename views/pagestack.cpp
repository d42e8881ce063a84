#include "views/pagestack.h"

#include <utility>

PageStack::PageStack(QWidget *parent)
    : QStackedWidget(parent)
    , m_path{new Page}
{
    add(&top());
}

void PageStack::add(Page *page)
{
    addWidget(page);
    connect(page, &Page::backRequested, this, &PageStack::back);
    connect(page, &Page::messageOutdated, this, &PageStack::messageOutdated);
    connect(page, &Page::changed, this, [this, page] {
        if (&top() == page)
            emit shown();
    });
    emit added(page);
}

void PageStack::showAtBottom(Page &page)
{
    setPath({&page});
}

void PageStack::showOnTop(Page &page)
{
    const qsizetype place = m_path.indexOf(&page);
    setPath(place < 0 ? m_path + QList{&page} : m_path.first(place + 1));
}

void PageStack::back()
{
    if (m_path.size() > 1)
        setPath(m_path.first(m_path.size() - 1));
}

void PageStack::setPath(const QList<Page *> &path)
{
    if (const QList<Page *> before = std::exchange(m_path, path); before != path) {
        emit messageOutdated();
        setCurrentWidget(&top());
        top().takeFocus();
        for (Page *page : before) {
            if (!path.contains(page))
                emit page->left();
        }
        emit coveredChanged(!isAtBottom());
    }
    emit shown();
}

#include "moc_pagestack.cpp"

#include "moc_page.cpp"
