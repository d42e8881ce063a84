#include "tests/support/registry.h"
#include "tests/support/screens.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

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
                                              "LadderModel", "SeatModel"}));
    }
};

REGISTER_TEST(TestItemViews)
#include "tst_itemviews.moc"
