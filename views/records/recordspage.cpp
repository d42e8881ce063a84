#include "views/records/recordspage.h"

#include "model/items/weekratemodel.h"
#include "model/text/texts.h"
#include "ui_recordspage.h"
#include "views/records/historydelegate.h"
#include "views/widgets/retranslate.h"

#include <QActionGroup>
#include <QMenu>
#include <QShortcut>

using namespace Qt::StringLiterals;

RecordsPage::RecordsPage(QAbstractItemModel &history, const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::RecordsPage>())
    , m_history(history)
    , m_filters(new QActionGroup(this))
    , m_weeks(new WeekRateModel(this))
{
    m_ui->setupUi(this);
    auto *rows = new HistoryDelegate(this);
    m_ui->historyList->setModel(&history);
    m_ui->historyList->setItemDelegate(rows);
    m_ui->firstGameButton->setAction(actions.newGame);
    for (int tab = 0; tab < m_ui->contents->count(); ++tab)
        m_ui->tabs->addTab({});
    m_ui->skill->setWeeks(m_weeks);
    buildMenus();
    for (const auto &[key, step] :
         {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}}) {
        new QShortcut(key, this, this, [tabs = m_ui->tabs, by = step] {
            tabs->setCurrentIndex((tabs->currentIndex() + by + tabs->count()) % tabs->count());
        });
    }

    const auto openCurrent = [this] { openRow(m_ui->historyList->currentIndex()); };
    connect(m_ui->tabs, &QTabBar::currentChanged, this, &RecordsPage::followTab);
    connect(&history, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_chosenGame = m_ui->historyList->currentIndex().data(HistoryRole::Id); });
    connect(&history, &QAbstractItemModel::modelReset, this, &RecordsPage::followHistory);
    connect(m_ui->historyList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RecordsPage::refreshButtons);
    connect(m_ui->historyList, &QListView::activated, this, &RecordsPage::openRow);
    connect(rows, &HistoryDelegate::resumeClicked, this, &RecordsPage::openRow);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, openCurrent);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, openCurrent);
    connect(m_ui->skill, &SkillPanel::lengthChosen, this, &RecordsPage::refreshButtons);
    connect(m_ui->skill, &SkillPanel::startRequested, this, &RecordsPage::startRequested);
    connect(m_ui->tryButton, &QPushButton::clicked, this,
            [this] { emit startRequested(m_ui->skill->chosenLength()); });
    connect(m_ui->calendar, &CalendarPanel::dayRequested, this, &RecordsPage::dayRequested);
    connect(m_ui->backButton, &QPushButton::clicked, this, &RecordsPage::backRequested);
    onLanguageChange(this, [this] { refresh(); });
    followHistory();
}

RecordsPage::~RecordsPage() = default;

void RecordsPage::setAchievements(const Achievements &achievements)
{
    m_achievements = achievements;
    m_ui->calendar->present(achievements);
    present(m_statistics, m_filter);
}

void RecordsPage::present(const Statistics &statistics, HistoryFilter filter)
{
    m_statistics = statistics;
    m_filter = filter;
    m_weeks->setStatistics(statistics, m_achievements.today());
    m_ui->skill->present(statistics, m_achievements);
    refresh();
}

void RecordsPage::showTab(Tab tab)
{
    m_ui->tabs->setCurrentIndex(m_ui->contents->indexOf(contentsOf(tab)));
    m_ui->skill->goToNextMedal();
    m_ui->calendar->goTo(m_achievements.today());
    m_ui->historyList->setCurrentIndex(m_history.index(0, 0));
    takeFocus();
}

void RecordsPage::takeFocus()
{
    m_ui->contents->currentWidget()->setFocus();
}

QWidget *RecordsPage::contentsOf(Tab tab) const
{
    switch (tab) {
    case Tab::Skill:
        return m_ui->skill;
    case Tab::History:
        return m_ui->pastGames;
    case Tab::Calendar:
        return m_ui->calendar;
    }
    Q_UNREACHABLE();
}

QAction *RecordsPage::actionOf(HistoryFilter filter) const
{
    switch (filter) {
    case HistoryFilter::All:
        return m_ui->allGamesAction;
    case HistoryFilter::Classic:
        return m_ui->classicGamesAction;
    case HistoryFilter::Daily:
        return m_ui->dailyGamesAction;
    case HistoryFilter::Party:
        return m_ui->partyGamesAction;
    case HistoryFilter::Practice:
        return m_ui->practiceGamesAction;
    case HistoryFilter::Unfinished:
        return m_ui->unfinishedGamesAction;
    }
    Q_UNREACHABLE();
}

void RecordsPage::buildMenus()
{
    auto *manage = new QMenu(this);
    manage->addActions({m_ui->exportAction, m_ui->importAction});
    manage->addSeparator();
    manage->addAction(m_ui->eraseAction);
    m_ui->manageButton->setMenu(manage);
    connect(m_ui->exportAction, &QAction::triggered, this, &RecordsPage::exportRequested);
    connect(m_ui->importAction, &QAction::triggered, this, &RecordsPage::importRequested);
    connect(m_ui->eraseAction, &QAction::triggered, this, &RecordsPage::eraseRequested);

    m_ui->filterButton->setMenu(new QMenu(this));
    using enum HistoryFilter;
    for (const HistoryFilter filter : {All, Classic, Daily, Party, Practice, Unfinished}) {
        m_ui->filterButton->menu()->addAction(m_filters->addAction(actionOf(filter)));
        connect(actionOf(filter), &QAction::triggered, this, [this, filter] {
            m_ui->historyList->setCurrentIndex({});
            emit filterChosen(filter);
            refresh();
        });
    }
}

void RecordsPage::refresh()
{
    m_ui->retranslateUi(this);
    const QStringList tabs = {tr("Skill"), tr("History"), tr("Calendar")};
    for (int tab = 0; tab < tabs.size(); ++tab)
        m_ui->tabs->setTabText(tab, tabs[tab]);
    // The menu follows the rows, and not the last choice, which may have been refused.
    actionOf(m_filter)->setChecked(true);
    m_ui->emptyHint->setVisible(m_filter == HistoryFilter::All);
    m_ui->filterButton->setText(m_filters->checkedAction()->text());
    if (m_filter != HistoryFilter::All)
        m_ui->emptyHeading->setText(tr("No games of this kind yet"));
    showFigures();
    refreshButtons();
}

void RecordsPage::showFigures()
{
    const QString none = u"–"_s;
    const QModelIndex thisWeek = m_weeks->index(m_weeks->rowCount() - 1);
    const auto show = [](QFrame *card, QLabel *figure, const QString &text, const QLabel *caption) {
        figure->setText(text);
        card->setAccessibleName(Texts::facts({text, caption->text()}));
    };
    const Streak streak = m_achievements.streak();
    m_ui->rateCaption->setText(tr("Memory rate this week"));
    m_ui->streakCaption->setText(streak.best > 0 ? tr("Streak (best %1)").arg(streak.best)
                                                 : tr("Streak"));
    show(m_ui->gamesCard, m_ui->gamesFigure, Texts::locale().toString(m_statistics.total().games),
         m_ui->gamesCaption);
    show(m_ui->rateCard, m_ui->rateFigure, thisWeek.data(WeekRateModel::FigureRole).toString(),
         m_ui->rateCaption);
    show(m_ui->longestCard, m_ui->longestFigure,
         m_achievements.longestMedal() ? Texts::length(*m_achievements.longestMedal()) : none,
         m_ui->longestCaption);
    show(m_ui->streakCard, m_ui->streakFigure, tr("%Ln days", nullptr, streak.current),
         m_ui->streakCaption);
}

void RecordsPage::followTab(int tab)
{
    // QStackedWidget restores the tab's last focus widget, even if that is now hidden or disabled.
    const bool hadFocus = m_ui->contents->isAncestorOf(window()->focusWidget());
    m_ui->contents->setCurrentIndex(tab);
    if (hadFocus)
        takeFocus();
    refreshButtons();
}

void RecordsPage::followHistory()
{
    const bool empty = m_history.rowCount() == 0;
    const bool hadFocus = m_ui->pastGames->hasFocus();
    m_ui->pastGames->setCurrentWidget(empty ? m_ui->emptyState : m_ui->historyList);
    m_ui->pastGames->setFocusProxy(empty ? static_cast<QWidget *>(m_ui->firstGameButton)
                                         : m_ui->historyList);
    const QModelIndex top = m_history.index(0, 0);
    const QModelIndexList chosen =
        empty ? QModelIndexList()
              : m_history.match(top, HistoryRole::Id, m_chosenGame, 1, Qt::MatchExactly);
    m_ui->historyList->setCurrentIndex(chosen.value(0, top));
    if (hadFocus)
        takeFocus();
    refreshButtons();
}

void RecordsPage::refreshButtons()
{
    const bool onHistory = m_ui->contents->currentWidget() == m_ui->pastGames;
    const QModelIndex row = m_ui->historyList->currentIndex();
    for (QWidget *button : {m_ui->filterButton, m_ui->reviewButton, m_ui->resumeButton})
        button->setVisible(onHistory);
    m_ui->tryButton->setVisible(m_ui->contents->currentWidget() == m_ui->skill);
    m_ui->tryButton->setText(tr("Try %n columns", nullptr, m_ui->skill->chosenLength()));
    m_ui->resumeButton->setEnabled(HistoryDelegate::isUnfinished(row));
    m_ui->reviewButton->setEnabled(row.data(HistoryRole::Id).isValid()
                                   && !HistoryDelegate::isUnfinished(row));
}

void RecordsPage::openRow(const QModelIndex &index)
{
    if (HistoryDelegate::isUnfinished(index))
        emit resumeRequested(index.data(HistoryRole::Id).toUuid());
    else
        emit reviewRequested(index.row());
}

#include "moc_recordspage.cpp"
