#include "views/records/calendarpanel.h"

#include "model/match/bridgecode.h"
#include "model/text/texts.h"
#include "ui_calendarpanel.h"
#include "views/style/badges.h"
#include "views/widgets/retranslate.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

/// One state's badge, as tall as a line of text, for the legend.
class DayBadge : public QWidget
{
public:
    DayBadge(DayState state, QWidget *parent)
        : QWidget(parent)
        , m_state(state)
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        Badges::paintDay(painter, rect(), m_state, palette());
    }

private:
    DayState m_state;
};

} // namespace

CalendarPanel::CalendarPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::CalendarPanel>())
    , m_month(new DayModel(this))
{
    m_ui->setupUi(this);
    m_ui->monthGrid->setModel(m_month);
    m_ui->monthGrid->setSelectionMode(QAbstractItemView::SingleSelection);
    setFocusProxy(m_ui->monthGrid);
    buildLegend();

    const auto request = [this] { emit dayRequested(m_day); };
    connect(m_ui->monthGrid, &DayGrid::activated, this, [request](const QModelIndex &index) {
        if (index.flags().testFlag(Qt::ItemIsEnabled))
            request();
    });
    connect(m_ui->dayButton, &QPushButton::clicked, this, request);
    connect(m_ui->monthGrid, &DayGrid::dayWanted, this, &CalendarPanel::goTo);
    connect(m_ui->monthGrid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CalendarPanel::followCurrentDay);
    connect(m_ui->earlierButton, &QPushButton::clicked, this,
            [this] { goTo(m_day.addMonths(-1)); });
    connect(m_ui->laterButton, &QPushButton::clicked, this, [this] { goTo(m_day.addMonths(1)); });
    onLanguageChange(this, [this] { refresh(); });
}

CalendarPanel::~CalendarPanel() = default;

void CalendarPanel::present(const Achievements &achievements)
{
    m_achievements = achievements;
    refresh();
}

void CalendarPanel::goTo(QDate day)
{
    const QDate wanted = std::max(BridgeCode::firstDay(), std::min(day, m_achievements.today()));
    if (m_month->indexOf(wanted).data(DayModel::DateRole).isNull())
        m_month->showMonth(m_achievements, wanted);
    m_ui->monthGrid->setCurrentIndex(m_month->indexOf(wanted));
}

void CalendarPanel::buildLegend()
{
    using enum DayState;
    for (int place = 0; const DayState state : {Perfect, Crossed, Late, GivenUp, Begun, Unplayed}) {
        auto *label = new QLabel(this);
        label->setProperty("textStyle", u"small"_s);
        m_legend.insert(state, label);
        m_ui->legend->addWidget(new DayBadge(state, this), place % 3, place / 3 * 2);
        m_ui->legend->addWidget(label, place % 3, place / 3 * 2 + 1);
        ++place;
    }
}

void CalendarPanel::refresh()
{
    m_ui->retranslateUi(this);
    for (const DayState state : m_legend.keys())
        m_legend[state]->setText(DayModel::nameOf(state));
    const QDate day = m_day.isValid() ? m_day : m_achievements.today();
    m_month->showMonth(m_achievements, day);
    goTo(day);
}

void CalendarPanel::followCurrentDay()
{
    const QVariant current = m_ui->monthGrid->currentIndex().data(DayModel::DateRole);
    if (current.isNull())
        return;
    m_day = current.toDate();
    const QDate today = m_achievements.today();
    const DayState state = m_achievements.stateOf(m_day);
    //: A format for QLocale::toString().
    m_ui->monthTitle->setText(Texts::locale().toString(m_day, tr("MMMM yyyy")));
    m_ui->dayNote->setText(Texts::facts({Texts::date(m_day, today), DayModel::nameOf(state)}));
    const QString start = m_day == today ? tr("Cross today's bridge") : tr("Play this day");
    m_ui->dayButton->setText(state == DayState::Unplayed ? start
                             : state == DayState::Begun  ? tr("Resume")
                                                         : tr("See the result"));

    const bool hasLater = m_day.year() < today.year() || m_day.month() < today.month();
    if (!hasLater && m_ui->laterButton->hasFocus())
        setFocus();
    m_ui->laterButton->setEnabled(hasLater);
}

#include "moc_calendarpanel.cpp"
