#include "views/friends/friendspage.h"

#include "model/text/rankingtexts.h"
#include "model/text/texts.h"
#include "ui_friendspage.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

#include <QMessageBox>
#include <QShortcut>

FriendsPage::FriendsPage(const Actions &actions, QWidget *parent)
    : Page(parent)
    , m_ui(std::make_unique<Ui::FriendsPage>())
    , m_ranking(new RankingModel(this))
{
    m_ui->setupUi(this);
    m_ui->weekTable->setModel(m_ranking);
    m_ui->weekTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_ui->pasteButton->setAction(actions.paste);

    const auto stepWeeks = [this](int weeks) {
        return [=, this] { emit weekRequested(m_league.monday.addDays(7 * weeks)); };
    };
    connect(m_ui->earlierButton, &QPushButton::clicked, this, stepWeeks(-1));
    connect(m_ui->laterButton, &QPushButton::clicked, this, stepWeeks(1));
    new QShortcut(Qt::Key_PageUp, this, this, stepWeeks(-1));
    new QShortcut(Qt::Key_PageDown, this, this, stepWeeks(1));
    new QShortcut(QKeySequence::Delete, this, m_ui->removeButton, &QPushButton::click);
    connect(m_ui->weekTable, &QTableView::activated, this, &FriendsPage::openDayAt);
    connect(m_ui->dayButton, &QPushButton::clicked, this,
            [this] { openDayAt(m_ui->weekTable->currentIndex()); });
    connect(m_ui->weekTable->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &FriendsPage::followCurrentCell);
    connect(m_ui->removeButton, &QPushButton::clicked, this, &FriendsPage::confirmRemoval);
    connect(m_ui->copyButton, &QPushButton::clicked, this, &FriendsPage::copyRequested);
    connect(m_ui->backButton, &QPushButton::clicked, this, &FriendsPage::backRequested);
    onLanguageChange(this, [this] { retranslate(); });
}

FriendsPage::~FriendsPage() = default;

void FriendsPage::present(const League &league, QDate today)
{
    if (league.monday != m_league.monday && isVisible()) {
        emit messageOutdated();
        announce(*this, RankingTexts::week(league.monday, today));
    }
    m_league = league;
    m_today = today;
    retranslate();
}

void FriendsPage::takeFocus()
{
    m_ui->weekTable->setFocus();
}

void FriendsPage::retranslate()
{
    const QWidget *focus = window()->focusWidget();
    const QModelIndex before = m_ui->weekTable->currentIndex();
    const auto me = std::ranges::find(m_league.members, true, &League::Member::isMe);
    const auto row =
        static_cast<int>(before.isValid() ? before.row() : me - m_league.members.begin());
    const int column =
        before.isValid() ? before.column() : RankingModel::FirstFigure + m_today.dayOfWeek() - 1;

    m_ui->retranslateUi(this);
    m_ui->weekTitle->setText(RankingTexts::week(m_league.monday, m_today));
    m_ranking->showWeek(m_league, m_today);
    m_ui->weekTable->setCurrentIndex(
        m_ranking->index(std::min(row, m_ranking->rowCount() - 1), column));
    m_ui->emptyHint->setVisible(!m_league.hasFriends());
    m_ui->weekTable->setRowsInSight(1);
    m_ui->cardLayout->setStretch(0, m_league.hasFriends() ? 1 : 0);
    m_ui->weekTable->setAccessibleDescription(m_league.hasFriends() ? m_ui->weekTitle->text()
                                                                    : m_ui->emptyHint->text());
    m_ui->copyButton->setEnabled(m_league.hasFriends() || !me->days.isEmpty());
    m_ui->laterButton->setEnabled(m_league.monday.addDays(7) <= m_today);
    if (focus && isAncestorOf(focus) && !focus->isEnabled())
        takeFocus();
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
    m_ui->dayButton->setEnabled(day.isValid() && day <= m_today);
    m_ui->removeButton->setEnabled(cell.data(RankingModel::FriendRole).isValid());
}

void FriendsPage::confirmRemoval()
{
    const QString name = m_ui->weekTable->currentIndex().data(RankingModel::FriendRole).toString();
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("Remove a friend"),
                                tr("Delete all results of %1?").arg(Texts::quoted(name)),
                                QMessageBox::Cancel, window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->addButton(tr("Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [=, this] { emit removalRequested(name); });
    box->open();
}
