#include "views/friends/friendspage.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"
#include "ui_friendspage.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

#include <QShortcut>

#include <utility>

FriendsPage::FriendsPage(const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::FriendsPage>())
    , m_ranking(new RankingModel(this))
{
    m_ui->setupUi(this);
    m_ui->weekTable->setModel(m_ranking);
    m_ui->podium->setModel(m_ranking);
    m_ui->weekTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_ui->pasteButton->setAction(actions.paste);

    const auto stepWeeks = [this](int weeks) {
        return [=, this] { emit weekRequested(m_league.monday.addDays(7 * weeks)); };
    };
    connect(m_ui->earlierButton, &QPushButton::clicked, this, stepWeeks(-1));
    connect(m_ui->laterButton, &QPushButton::clicked, this, stepWeeks(1));
    new QShortcut(Qt::Key_PageUp, this, this, stepWeeks(-1));
    new QShortcut(Qt::Key_PageDown, this, this, stepWeeks(1));
    new QShortcut(actions.copy->shortcut(), this, m_ui->copyButton, &QPushButton::click);
    new QShortcut(QKeySequence::Delete, this, m_ui->removeButton, &QPushButton::click);
    connect(m_ui->weekTable, &QTableView::activated, this, &FriendsPage::openDayAt);
    connect(m_ui->dayButton, &QPushButton::clicked, this,
            [this] { openDayAt(m_ui->weekTable->currentIndex()); });
    connect(m_ui->weekTable->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &FriendsPage::followCurrentCell);
    connect(m_ui->removeButton, &QPushButton::clicked, this, [this] {
        emit removalRequested(m_league.members.at(m_ui->weekTable->currentIndex().row()).person);
    });
    connect(m_ui->copyButton, &QPushButton::clicked, this, &FriendsPage::copyRequested);
    connect(m_ui->backButton, &QPushButton::clicked, this, &FriendsPage::backRequested);
    onLanguageChange(this, [this] { refresh(); });
}

FriendsPage::~FriendsPage() = default;

void FriendsPage::present(const League &league)
{
    const bool isAnotherWeek = std::exchange(m_league, league).monday != league.monday;
    if (isAnotherWeek && isVisible()) {
        emit messageOutdated();
        announce(*this, Texts::facts({RankingTexts::week(league.monday, league.today),
                                      RankingTexts::timeLeft(league)}));
    }
    if (isAnotherWeek || !isVisible())
        m_ui->weekTable->setCurrentIndex({});
    refresh();
}

void FriendsPage::takeFocus()
{
    m_ui->weekTable->setFocus();
}

void FriendsPage::resizeEvent(QResizeEvent * /*event*/)
{
    showPodiumIfThereIsRoom();
}

void FriendsPage::showPodiumIfThereIsRoom()
{
    const bool hasPlayers = m_league.hasFriends() && m_league.members.first().daysCrossed > 0;
    m_ui->podium->setVisible(hasPlayers && height() >= Scale::of(540));
}

void FriendsPage::refresh()
{
    const QWidget *focus = window()->focusWidget();
    m_ui->retranslateUi(this);
    m_ui->weekTitle->setText(RankingTexts::week(m_league.monday, m_league.today));
    m_ui->timeLeft->setText(RankingTexts::timeLeft(m_league));
    m_ui->note->setText(note());
    m_ui->note->setHidden(note().isEmpty());
    showTable();
    showPodiumIfThereIsRoom();

    m_ui->unposted->setText(unpostedNote());
    m_ui->unposted->setHidden(unpostedNote().isEmpty());

    const bool isBeginner = !m_league.hasEverHadFriends;
    m_ui->emptyHint->setText(m_ui->emptyHint->text().arg(KeyMap::nameOf(QKeySequence::Paste)));
    m_ui->emptyHint->setVisible(isBeginner);
    m_ui->cardLayout->setStretch(1, isBeginner ? 0 : 1);
    m_ui->weekTable->setAccessibleDescription(
        isBeginner ? m_ui->emptyHint->text()
                   : Texts::facts(
                       {m_ui->weekTitle->text(), m_ui->timeLeft->text(), note(), unpostedNote()}));
    m_ui->copyButton->setEnabled(m_league.members.first().hasPlayed);
    m_ui->laterButton->setEnabled(m_league.hasEnded());
    if (focus && isAncestorOf(focus) && !focus->isEnabled())
        takeFocus();
}

/// The current cell stays where it was. At first it is today's, in the player's own row.
void FriendsPage::showTable()
{
    const QModelIndex before = m_ui->weekTable->currentIndex();
    const auto [row, column] = std::pair(before.row(), before.column());
    m_ranking->showWeek(m_league);
    const int today = RankingModel::FirstFigure
                      + (m_league.hasEnded() ? Qt::Sunday : m_league.today.dayOfWeek()) - 1;
    m_ui->weekTable->setCurrentIndex(
        row < 0 ? m_ranking->highlighted(today)
                : m_ranking->index(std::min(row, m_ranking->rowCount() - 1), column));
}

QString FriendsPage::note() const
{
    QStringList lines = {RankingTexts::champions(m_league)};
    if (m_league.hasNamesakeOfMine())
        lines << tr("Someone else has your name. You can change it in Game › My name.");
    else if (!m_league.hasFriends() && m_league.hasEverHadFriends)
        lines << (m_league.hasEnded() ? tr("No friend's result in that week.")
                                      : tr("No friend's result this week."));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString FriendsPage::unpostedNote() const
{
    if (m_league.unposted.isEmpty() || !m_league.hasFriends())
        return {};
    QStringList days;
    for (const QDate day : m_league.unposted)
        days.append(Texts::weekdays().at(day.dayOfWeek() - Qt::Monday));
    return tr("Not in a pasted chat yet: %1. Your friends' tables may differ.")
        .arg(days.join(QLatin1StringView(", ")));
}

void FriendsPage::openDayAt(const QModelIndex &index)
{
    if (const QVariant day = index.data(RankingModel::DayRole); day.isValid())
        emit dayRequested(day.toDate());
}

void FriendsPage::followCurrentCell()
{
    const QModelIndex cell = m_ui->weekTable->currentIndex();
    const QDate day = cell.data(RankingModel::DayRole).toDate();
    m_ui->dayButton->setEnabled(day.isValid() && day <= m_league.today);
    m_ui->removeButton->setEnabled(cell.isValid()
                                   && !cell.data(RankingModel::HighlightRole).toBool());
}

#include "moc_friendspage.cpp"
