#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"
#include "views/board/stepscript.h"

#include <QVariantAnimation>

namespace {

QVariantAnimation &animationOf(const TestWindow &game)
{
    return *game.find<Board>()->findChild<QVariantAnimation *>();
}

/// The window at some moments after the last of `keys`, each pressed on a still picture.
QList<QImage> framesAfter(const QString &pattern, const QString &keys, const QList<int> &times)
{
    TestWindow game(pattern);
    game.start(3);
    game.type(keys.chopped(1));
    game.find<Board>()->settle();
    QTest::keyClick(QApplication::focusWidget(), keys.back().toLatin1());
    animationOf(game).pause();
    QList<QImage> frames;
    for (const int time : times) {
        animationOf(game).setCurrentTime(time);
        frames << game.window().grab().toImage();
    }
    return frames;
}

} // namespace

class TestSuspense : public QObject
{
    Q_OBJECT

private slots:
    void noPixelGivesTheAnswerAwayDuringTheBeat_data()
    {
        QTest::addColumn<QString>("breaking");
        QTest::addColumn<QString>("keys");
        QTest::newRow("the first column") << "DUU"
                                          << "U";
        QTest::newRow("the last column") << "UUD"
                                         << "UUU";
    }

    void noPixelGivesTheAnswerAwayDuringTheBeat()
    {
        QFETCH(QString, breaking);
        QFETCH(QString, keys);
        const QList<int> times = {0, 60, 150, 290, 340};
        const QList<QImage> held = framesAfter("UUU", keys, times);
        const QList<QImage> broken = framesAfter(breaking, keys, times);
        QVERIFY(held.first(4) == broken.first(4));
        QVERIFY(held[2] != held[3] && held.last() != broken.last());
    }

    void theModelAndTheSaveDoNotWaitAndAnyKeyEndsTheBeat()
    {
        const TestWindow game("U");
        game.start(5);
        QTest::keyClick(QApplication::focusWidget(), 'd');
        QCOMPARE(game.grid().last(), "X    ");
        game.game->store.runBlocking([](Archive &) {});
        QCOMPARE(lettersOf(lastPlayedIn(Archive(game.paths.games))->game.commands()), "D");
        QVERIFY(game.action("up")->isEnabled() && !game.find("note"));
        for (const char key : {'r', 'u', 'u', 'd', 'q'})
            QTest::keyClick(QApplication::focusWidget(), key);
        QCOMPARE(game.commands(), "DRUUDQ");
        QCOMPARE(game.text("remark"), "가장 멀리 건넌 기록은 5칸 중 2칸입니다.");
    }

    void theBeatEndsByItselfAndThenNothingRuns()
    {
        TestWindow game;
        game.openCode("3000-00V0");
        game.sitsThroughBeats = true;
        game.type("DUU");
        QTRY_VERIFY(game.find("medal"));
        QCOMPARE_GE(animationOf(game).currentTime(),
                    StepScript(game.match().game.trail()).verdictTime());
        QTRY_COMPARE(animationOf(game).state(), QAbstractAnimation::Stopped);
    }

    void aBeatThatEndsBehindAnotherPageLeavesItTheKeys()
    {
        TestWindow game("U");
        game.start(3);
        const auto *board = game.find<Board>();
        game.sitsThroughBeats = true;
        QTest::keyClick(QApplication::focusWidget(), 'd');
        game.trigger("records"); // As a desktop's global menu does, with no key or click.
        QTRY_VERIFY(!board->isInSuspense());
        QCOMPARE(QApplication::focusWidget(), game.find("ladder"));
        game.press(Qt::Key_Escape);
        game.press(Qt::Key_Return);
        QCOMPARE(game.commands(), "DR");
    }

    void knownGroundAndAnimationsOffHaveNoBeat()
    {
        const TestWindow game("U");
        game.start(5);
        game.type("DR");
        QTest::keyClick(QApplication::focusWidget(), 'u');
        QVERIFY(!game.find<Board>()->isInSuspense());
        game.trigger("animations");
        QTest::keyClick(QApplication::focusWidget(), 'd');
        QVERIFY(game.action("retry")->isEnabled());
    }

    void aSlipEarnsNoMedalAndGivingUpShowsTheBestDistance()
    {
        const TestWindow game("U");
        game.openCode("3000-00V0");
        game.type("URURDUU");
        QVERIFY(game.find("verdict") && !game.find("medal"));
        game.click("longerButton");
        game.type("UUUDRDQ");
        QCOMPARE(game.text("remark"), "가장 멀리 건넌 기록은 4칸 중 3칸입니다.");
    }

    void aPatternGameEarnsNoMedal()
    {
        const TestWindow game("U");
        game.start(3);
        game.type("UUU");
        QVERIFY(game.find("verdict") && !game.find("medal"));
    }

    void theLineMarksTheFurthestColumnAndNoLane()
    {
        const auto boardAfter = [](const QString &pattern, const QString &keys) {
            const TestWindow game(pattern);
            game.start(6);
            game.type(keys);
            return game.find<Board>()->grab().toImage();
        };
        boardAfter("U", "UUDR"); // Qt outlines a letter a shade differently while its font is new.
        QVERIFY(boardAfter("U", "UUDR") == boardAfter("D", "DDUR"));
        QVERIFY(boardAfter("U", "UUDR") != boardAfter("U", "UDR"));
    }
};

REGISTER_TEST(TestSuspense)
#include "tst_suspense.moc"
