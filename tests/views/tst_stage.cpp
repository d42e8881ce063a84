#include "tests/support/registry.h"
#include "tests/support/screens.h"
#include "views/board/board.h"
#include "views/board/walker.h"
#include "views/messages/messages.h"
#include "views/style/scale.h"

#include <QAccessible>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>

namespace {

struct PaintedRegion : QObject
{
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            region += static_cast<QPaintEvent *>(event)->region();
        return false;
    }

    QRegion region;
};

QStringList coveringTheDeck(const TestWindow &game)
{
    const auto *board = game.find<Board>();
    if (!board)
        return {};
    const auto *grid = board->findChild<QTableView *>(QString(), Qt::FindDirectChildrenOnly);
    const QRect deck(grid->mapTo(&game.window(), QPoint()), grid->size() + QSize(0, Scale::of(16)));
    QList<QWidget *> covers = visibleTexts(game);
    covers << game.find<Messages>() << game.find("resultCard") << game.find("rankingCard")
           << game.find("bar");
    QStringList names;
    for (const QWidget *cover : std::as_const(covers)) {
        if (cover && cover->window() == &game.window()
            && deck.intersects({cover->mapTo(&game.window(), QPoint()), cover->size()}))
            names << cover->metaObject()->className() + cover->objectName();
    }
    return names;
}

QStringList coveredByMessages(const TestWindow &game)
{
    QStringList names;
    for (const QWidget *widget : game.find<Messages>() ? visibleTexts(game) : QList<QWidget *>()) {
        const QRect place(widget->mapToGlobal(QPoint()), widget->size());
        const QRect messages(game.find<Messages>()->mapToGlobal(QPoint()),
                             game.find<Messages>()->size());
        const bool matters =
            widget->inherits("QPushButton") || widget->objectName().contains("rompt");
        if (matters && widget->window() == &game.window() && place.intersects(messages))
            names << "under a message, " + widget->objectName();
    }
    return names;
}

} // namespace

class TestStage : public QObject
{
    Q_OBJECT

private slots:
    void theDeckIsAFloorAndClicksAndTheScreenReaderFollowIt()
    {
        const TestWindow game;
        game.start(20);
        QTableView *grid = game.table();
        const Deck deck = BoardGeometry::fit(game.find<Board>()->size(), 20).deck;
        const qreal farEdge = deck.pointAt(20, 0).x() - deck.pointAt(0, 0).x();
        QVERIFY(qAbs(farEdge / deck.bounds().width() - 0.9) < 0.02);
        QAccessibleTableInterface *spoken =
            QAccessible::queryAccessibleInterface(grid)->tableInterface();
        for (int cell = 0; cell < 40; ++cell) {
            const QModelIndex index = grid->model()->index(cell % 2, cell / 2);
            const QRectF plan = deck.cell(index.row(), index.column());
            const QRect rect = spoken->cellAt(index.row(), index.column())->rect();
            QCOMPARE(grid->indexAt(grid->mapFromGlobal(rect.center())), index);
            for (const QPointF &corner : QPolygonF(plan.adjusted(2, 2, -2, -2)))
                QCOMPARE(grid->indexAt(grid->mapFromParent(deck.toBoard().map(corner).toPoint())),
                         index);
        }
        QVERIFY(!grid->indexAt({1, 1}).isValid()); // The bank, beside the far edge.
        QVERIFY(!grid->indexAt(grid->mapFromParent(deck.pointAt(3.5, 0.5).toPoint())).isValid());
    }

    void theWalkerIsMostlyOverTheirOwnLaneAndNoTileIsASlab()
    {
        const TestWindow game;
        for (const int length : {3, 12, 20}) {
            const auto scene = BoardGeometry::fit({960, 575}, length);
            const QRectF tile = scene.deck.toBoard().mapRect(QRectF(scene.cell(Lane::Down, 1)));
            QCOMPARE_GT(scene.footing(Lane::Down, 1).y() - tile.top(), 0.66 * scene.walkerHeight());
            QCOMPARE_LE(scene.cell(Lane::Up, 0).width(), 2 * scene.cell(Lane::Up, 0).height());
        }
    }

    void nothingCoversTheDeckOrAButton_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("the smallest") << Scale::smallestWindow();
        QTest::newRow("the tightest") << QSize(800, 520);
        QTest::newRow("the usual") << QSize(960, 600);
        QTest::newRow("a wide screen") << QSize(1900, 1000);
    }

    void nothingCoversTheDeckOrAButton()
    {
        QFETCH(QSize, size);
        const TestWindow game;
        game.window().resize(size);
        QStringList found;
        visitEveryScreen(game, [&](const QString &screen) {
            if (&game.front() == &game.window())
                game.window().showError(Errors::NotFallen);
            game.settle();
            for (const QString &name : coveringTheDeck(game) + coveredByMessages(game))
                found << screen + ": " + name;
        });
        QCOMPARE(found.join(", "), "");
    }

    void theLastOfThirtySeesTheirOwnRow_data() { nothingCoversTheDeckOrAButton_data(); }

    void theLastOfThirtySeesTheirOwnRow()
    {
        QFETCH(QSize, size);
        const TestWindow game;
        game.window().resize(size);
        game.trigger("english"); // Its headings are the wider ones.
        game.trigger("daily");
        game.pasteChat(chatOfThirty());
        game.type("DQ");
        for (const char *name : {"rankingTable", "weekTable"}) {
            const auto *table = game.find<QTableView>(name);
            QVERIFY(table->viewport()->rect().contains(
                table->visualRect(table->model()->index(30, 1))));
            QCOMPARE(table->viewport()->height() % table->rowHeight(0), 0);
            QVERIFY(!table->horizontalScrollBar()->isVisible());
            game.trigger("friends");
        }
    }

    void aPartyOfEightIsAllInSight_data() { nothingCoversTheDeckOrAButton_data(); }

    void aPartyOfEightIsAllInSight()
    {
        QFETCH(QSize, size);
        const TestWindow game("U");
        game.window().resize(size);
        game.startParty(20, QString("a b c d e f g h").split(' '));
        game.type(QString(20, 'U'));
        QCOMPARE(game.find<QTableView>("rankingTable")->verticalScrollBar()->maximum(), 0);
    }

    void aWeekScrollsInANarrowWindow()
    {
        const TestWindow game;
        game.pasteChat(chatOfThirty());
        game.window().setFixedSize(455, 700); // As a tiling desktop would force it.
        game.settle();
        const auto *table = game.find<QTableView>("weekTable");
        game.press(Qt::Key_End);
        QVERIFY(table->horizontalScrollBar()->isVisible());
        QVERIFY(table->viewport()->rect().contains(table->visualRect(table->currentIndex())));
    }

    void aPerfectWinPlaysItsPathAndThenTheMedalArrives()
    {
        TestWindow game("UDD");
        game.start(20);
        const QString path = lettersOf(game.match().game.bridge());
        game.type(path.chopped(1));
        auto *walker = game.find<Walker>();
        QTest::keyClick(game.table(), path.back().toLatin1());
        auto *animation = walker->findChild<QVariantAnimation *>();
        animation->pause();
        QCOMPARE_LE(animation->duration(), 3000);
        const QSignalSpy lights(walker, &Walker::litChanged);
        Sound heard; // With the times since the key.
        connect(walker, &Walker::cued, this, [&](const Sound &sound) {
            for (const Note &note : sound)
                heard.append({note.cue, animation->currentTime() + note.time});
        });
        for (int time = 0; time < animation->duration(); time += 20) {
            animation->setCurrentTime(time);
            walker->repaint();
            const int lit = lights.isEmpty() ? 0 : lights.last().first().toInt();
            const auto sounded =
                std::ranges::count_if(heard, [=](Note note) { return note.time <= time; });
            QCOMPARE(lit, std::clamp<qsizetype>(sounded - 2, 0, 20));
            QVERIFY(lit == 0 || game.find("verdict"));
            QVERIFY(lit == 20 || walker->medalArrival() == 0);
        }
        QString letters;
        for (const Note &note : std::as_const(heard))
            letters += "UD~XX!"[static_cast<int>(note.cue)];
        QCOMPARE(letters, path.back() + ('~' + path + '!'));
    }

    void anyKeyEndsTheTuneAndIsObeyed()
    {
        TestWindow game("U");
        game.start(3);
        game.sitsThroughBeats = true;
        game.type("UUU");
        QTRY_VERIFY(game.find("verdict"));
        const auto *walker = game.find<Walker>();
        game.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!walker->isMoving() && walker->medalArrival() == 1);
        QVERIFY(game.notices().contains("복사했습니다"));
    }

    void withoutAnimationsThePathIsLitAtOnceButNotAfterASlip()
    {
        const auto deckAfter = [](const QString &keys) {
            const TestWindow game("U");
            game.trigger("animations");
            game.start(3);
            game.type(keys);
            return game.table()->grab().toImage();
        };
        QVERIFY(deckAfter("UUU") == deckAfter("DRUUU"));
        QVERIFY(deckAfter("UUU") != deckAfter("DRDRUUU"));
    }

    void aSlipBreaksItsTileOnlyOnceTheWalkerHasLanded()
    {
        const TestWindow game("U");
        game.start(3);
        game.type("DR");
        QTest::keyClick(game.table(), 'd');
        QCOMPARE(game.find<Walker>()->secret(), Walker::Secret::Tile);
        QTRY_VERIFY(game.find("note"));
    }

    void stepsTypedAheadOfAFallGetNoError()
    {
        TestWindow game("U");
        game.start(5);
        game.pace = std::chrono::milliseconds(200);
        game.type("DUD");
        QCOMPARE(game.notices(), "");
        game.type("U");
        QCOMPARE(game.notices(), errorText(Errors::Fallen));
    }

    void theFrontierGoesOncePassed()
    {
        const auto frontierAfter = [](const QString &keys) {
            return played("UUUUUU", keys).trail().frontier();
        };
        QCOMPARE(frontierAfter("UU"), 0);
        QCOMPARE(frontierAfter("UDRUU"), 2);
        QCOMPARE(frontierAfter("UDRUUU"), 0);
    }

    void theFrontiersLineLeavesNothingOutsideWhatIsRepainted()
    {
        const TestWindow game("U");
        game.start(12);
        auto *board = game.find<Board>();
        const auto picture = [&] {
            QImage image(board->size() * 1.25, QImage::Format_RGB32);
            image.setDevicePixelRatio(1.25);
            board->render(&image);
            return image;
        };
        const QImage before = picture();
        PaintedRegion painted;
        board->installEventFilter(&painted);
        Trail trail = game.match().game.trail();
        trail.columnsKnown = 1;
        game.game->controller.model().setTrail(trail);
        QTRY_VERIFY(!painted.region.isEmpty());
        const QRegion repainted = painted.region;
        const QImage after = picture();
        for (int pixel = 0; pixel < before.width() * before.height(); ++pixel) {
            const QPoint place(pixel % before.width(), pixel / before.width());
            QVERIFY(before.pixel(place) == after.pixel(place) || repainted.contains(place / 1.25));
        }
    }

    void givingUpAfterOneFallHasNoRateAndNoLongerBridge()
    {
        const TestWindow game("U");
        game.start(5);
        game.type("DQ");
        QVERIFY(game.find("verdict") && !game.find("falls") && !game.find("longerButton"));
        game.trigger("daily");
        game.type(lettersOf(game.match().game.bridge()));
        QVERIFY(!game.find("longerButton") && !game.text("remark").contains("다음 메달"));
    }

    void noNextMedalIsNamedBeforeTheFirstOrAfterTwenty()
    {
        const TestWindow game;
        QVERIFY(!game.text("toBeat").contains("다음 메달"));
        game.start(20);
        game.type(lettersOf(game.match().game.bridge()));
        QVERIFY(game.find("medal") && !game.text("remark").contains("다음 메달"));
    }

    void onlyAStreakOfTwoOrMoreMakesQuittingAskAgain_data()
    {
        QTest::addColumn<int>("streak");
        QTest::newRow("one day") << 1;
        QTest::newRow("two days") << 2;
    }

    void onlyAStreakOfTwoOrMoreMakesQuittingAskAgain()
    {
        QFETCH(int, streak);
        TestWindow game("U");
        for (int day = 0; day < streak; ++day, game.now = game.now.addDays(1)) {
            game.trigger("daily");
            game.type(lettersOf(game.match().game.bridge()));
        }
        game.trigger("newGame");
        game.start(3);
        game.type("DQ");
        QVERIFY(game.find("verdict")); // A classic game never asks.
        game.trigger("daily");
        const QChar wrong = lettersOf(game.match().game.bridge()).front() == 'U' ? 'D' : 'U';
        game.type(QString(wrong) + 'Q');
        QCOMPARE(game.match().game.isOver(), streak < 2);
        if (streak < 2)
            return;
        QVERIFY(game.notices().contains("2일 연속") && game.notices().contains("창을 닫으면"));
        game.type(QString("R") + wrong);
        game.click("quitButton");
        game.pace = std::chrono::milliseconds(100);
        game.click("quitButton"); // A double-click.
        QVERIFY(!game.match().game.isOver());
        game.type("Q");
        QVERIFY(game.match().game.isOver());
    }

    void aStepRepaintsOnlyItsTwoColumnsAndTheWalker()
    {
        const TestWindow game("UDD");
        game.trigger("animations");
        game.start(20);
        game.type("UDDU");
        PaintedRegion painted;
        game.find<Board>()->installEventFilter(&painted);
        game.type("D");
        painted.region -= game.find("progress")->geometry();
        QVERIFY(!painted.region.isEmpty());
        QCOMPARE_LT(painted.region.boundingRect().width(), game.table()->width() / 4);
    }
};

REGISTER_TEST(TestStage)
#include "tst_stage.moc"
