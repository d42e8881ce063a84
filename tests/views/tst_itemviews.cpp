#include "tests/support/registry.h"
#include "tests/support/screens.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QPixmapCache>
#include <QThreadPool>

struct PaintCounter : QObject
{
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

/// Whether a quarter of a second passes without a paint, within a few.
static bool comesToRest(PaintCounter &paints)
{
    for (int round = 0; round < 8; ++round) {
        paints.count = 0;
        QTest::qWait(250);
        if (paints.count == 0)
            return true;
    }
    return false;
}

class TestItemViews : public QObject
{
    Q_OBJECT

private slots:
    void everyModelOnScreenPassesQtsModelTest()
    {
        const TestWindow game;
        QSet<QString> tested;
        visitEveryScreen(game, [&](const QString & /*screen*/) {
            for (const QAbstractItemView *view :
                 game.window().findChildren<QAbstractItemView *>()) {
                QAbstractItemModel *model = view->model();
                if (model && !model->findChild<QAbstractItemModelTester *>()) {
                    new QAbstractItemModelTester(model, model);
                    tested << model->metaObject()->className();
                }
            }
        });
        QVERIFY(tested.contains(QSet<QString>{"AttemptModel", "BridgeTableModel", "DayModel",
                                              "HistoryModel", "RankingModel", "WeekRateModel",
                                              "LadderModel", "SeatModel", "RosterModel"}));
    }

    void everyScreenComesToRest()
    {
        const TestWindow game;
        game.trigger("animations");
        PaintCounter paints;
        qApp->installEventFilter(&paints);
        visitEveryScreen(game, [&](const QString &screen) {
            QVERIFY2(comesToRest(paints), qPrintable(screen));
        });
    }

    void aTimerThatKeepsRepaintingIsNoRest()
    {
        const TestWindow game;
        PaintCounter paints;
        qApp->installEventFilter(&paints);
        QTimer timer;
        timer.callOnTimeout(&game.window(), qOverload<>(&QWidget::update));
        timer.start(100);
        QVERIFY(!comesToRest(paints));
    }

    /// Both would come half a minute later, which only the benchmark waits for.
    void qtHasNoCacheToCleanAndNoThreadToRetire()
    {
        const TestWindow game;
        QVERIFY(!QPixmapCache::insert("a style's picture", QPixmap(1, 1)));
        QCOMPARE_LT(QThreadPool::globalInstance()->expiryTimeout(), 0);
    }
};

REGISTER_TEST(TestItemViews)
#include "tst_itemviews.moc"
