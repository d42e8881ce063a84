#include "tests/support/registry.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"
#include "views/board/figures.h"
#include "views/messages/messages.h"

#include <QBitmap>
#include <QPainter>
#include <QTableView>
#include <QVariantAnimation>

namespace {

/// How far to the right of its feet a walker of that height is painted.
int reachOf(Figures::Pose pose, int height)
{
    QImage figure(2 * height, 2 * height, QImage::Format_ARGB32);
    figure.fill(Qt::transparent);
    QPainter painter(&figure);
    painter.setTransform(QTransform(height, 0, 0, height, height, 1.5 * height));
    Figures::paintWalker(painter, pose, {});
    painter.end();
    return QRegion(QBitmap::fromImage(figure.createAlphaMask())).boundingRect().right() - height;
}

QList<QRect> layoutOf(const TestWindow &game)
{
    QList<QRect> rects;
    for (const QWidget *widget : game.window().findChildren<QWidget *>()) {
        if (widget->isVisible() && (widget->inherits("QPushButton") || widget->inherits("Board")))
            rects << QRect(widget->mapTo(&game.window(), QPoint()), widget->size());
    }
    return rects;
}

} // namespace

class TestBoard : public QObject
{
    Q_OBJECT

private slots:
    void onlyATileOfTheNextColumnCanBeClicked()
    {
        const TestWindow game("UDD");
        game.start(3);
        game.clickTile(0, 2);
        game.clickTile(0, 0);
        game.clickTile(1, 0);
        game.clickTile(1, 1);
        game.clickTile(1, 2);
        QCOMPARE(game.commands(), "UDD");
    }

    void twentyColumnsFitTheSmallestWindowAndGrowWithIt()
    {
        const TestWindow game;
        game.start(20);
        int narrower = 24;
        for (const QSize size : {QSize(800, 520), QSize(1300, 760)}) {
            game.window().resize(size);
            game.settle();
            QCOMPARE(game.window().size(), size);
            const QRect last = game.table()->visualRect(game.table()->model()->index(1, 19));
            QVERIFY(game.table()->viewport()->rect().contains(last));
            QVERIFY(game.find<Board>()->rect().contains(game.table()->geometry()));
            QCOMPARE_GT(last.width(), std::exchange(narrower, last.width()));
        }
    }

    void nothingMovesWhenAnErrorAppears()
    {
        const TestWindow game("U");
        const QList<QRect> start = layoutOf(game);
        game.start(99);
        QCOMPARE(layoutOf(game), start);
        game.start(20);
        const QList<QRect> play = layoutOf(game);
        game.type("UXDU");
        game.window().messages().showProblem([] { return QString(300, 'p'); });
        game.settle();
        QCOMPARE(layoutOf(game), play);
        game.type("Q");
        QCOMPARE(layoutOf(game).first(), play.first());
    }

    void animationsHoldUpNoKeyAndThenStop()
    {
        const TestWindow game("U");
        game.start(20);
        const auto *animation = game.find<Board>()->findChild<QVariantAnimation *>();
        for (int step = 1; step <= 10; ++step) {
            QTest::keyClick(game.table(), 'u');
            QCOMPARE(game.grid().first().count('O'), step);
            QCOMPARE(animation->state(), QAbstractAnimation::Running);
        }
        QTRY_COMPARE(animation->state(), QAbstractAnimation::Stopped);

        game.action("animations")->trigger();
        QTest::keyClick(game.table(), 'd');
        QCOMPARE(animation->state(), QAbstractAnimation::Stopped);
    }

    void theSceneHasMostOfTheWindowAndTheWalkerKeepsToOneColumn()
    {
        const TestWindow game;
        for (int length = 3; length <= 20; ++length) {
            game.trigger("newGame");
            game.start(length);
            const auto scene = BoardGeometry::fit(game.find<Board>()->size(), length);
            QCOMPARE(game.table()->geometry(), scene.deck.bounds());
            QCOMPARE(scene.size.width(), game.window().width());
            QCOMPARE_GE(game.find("playPanel")->y(), 0.7 * game.window().height());
            QCOMPARE_GE(scene.walkerHeight(), 60);

            const int height = qRound(scene.walkerHeight());
            QCOMPARE_LE(reachOf(Figures::Pose::Wary, height), scene.cell(Lane::Up, 0).width() / 2);
            QCOMPARE_LT(scene.goal().x() + reachOf(Figures::Pose::Cheering, height),
                        scene.size.width() - 1);
        }
    }

    void luckAndSlipsAreCountedAsTheyHappenAndLookDifferent()
    {
        const TestWindow game("U");
        game.start(5);
        const auto tallies = [&] {
            return QStringList{game.text("heading"), game.text("luckCount"),
                               game.text("slipCount")};
        };
        game.type("D");
        QCOMPARE(tallies(), (QStringList{"1차 시도", "불운 1", "기억 실수 0"}));
        const QImage badLuck = game.table()->grab().toImage();
        game.type("RD");
        QCOMPARE(tallies(), (QStringList{"2차 시도", "불운 1", "기억 실수 1"}));
        QVERIFY(game.table()->grab().toImage() != badLuck);
    }
};

REGISTER_TEST(TestBoard)
#include "tst_board.moc"
