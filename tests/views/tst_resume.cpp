#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"

class TestResume : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandIsSavedAtOnce()
    {
        const TestWindow game("UDD");
        game.start(3);
        for (const QChar letter : QString("UURUDUQ")) {
            game.type(letter);
            const Match stored = lastPlayedIn(Archive(game.paths.games)).value();
            QCOMPARE(lettersOf(stored.game.commands()), game.commands());
        }
    }

    void closingCannotEraseAFall()
    {
        TestWindow game("UDD");
        game.start(3);
        game.type("DRUU");
        game.relaunch();
        QCOMPARE(game.grid(), (QStringList{"OX ", "   "}));
        QCOMPARE(game.text("heading"), "2차 시도");
        game.type("RUDD");
        QCOMPARE(game.text("attempts"), "총 시도한 횟수: 3");
    }

    void aPartyResumesWithItsTurn()
    {
        TestWindow game("U");
        game.startParty(5, {"가", "나", "다", "라"});
        game.type("DRU");
        const QString turn = game.text("banner");
        game.relaunch();
        QVERIFY(turn.endsWith(" 차례!"));
        QCOMPARE(game.text("banner"), turn);
    }

    void aFinishedGameOrAPatternLeadsToTheStart()
    {
        TestWindow game("U");
        game.start(3);
        game.relaunch({.pattern = QList{Lane::Up}});
        QVERIFY(game.find("lengthBox"));
        game.start(3);
        game.type("UUU");
        game.relaunch();
        QVERIFY(game.find("lengthBox"));
    }

    void theDailyBridgeResumesAndThenShowsItsResult()
    {
        TestWindow game;
        game.click("dailyButton");
        game.type("UD");
        game.action("newGame")->trigger();
        game.click("dailyButton");
        QCOMPARE(game.commands(), "UD");
        game.type("DQ");
        game.relaunch({.daily = true});
        QCOMPARE(game.text("verdict"), "게임 성공 여부 : 실패");
        QCOMPARE(statisticsIn(Archive(game.paths.games)).byLength.first().games, 1);
    }

    void aSecondWindowShowsTheDaysThoughItCannotResume()
    {
        const TestWindow first;
        first.click("dailyButton");
        first.type("U");
        TestWindow second;
        second.paths = first.paths;
        second.relaunch();
        QCOMPARE(second.text("dailyButton"), "오늘의 다리 이어 하기");
    }

    void aBackupRestoredRightAfterTheLaunchIsNoticed()
    {
        const ScratchStore backup;
        backup.fill({wonAfter(testMaker().daily(), 0)});
        TestWindow game("U");
        game.start(3);
        game.type("UUU");
        game.relaunch();
        QCOMPARE(game.text("dailyButton"), "오늘의 다리 건너기");
        QVERIFY(overwrite(game.paths.games, contentsOf(backup.path())));
        QTRY_COMPARE_WITH_TIMEOUT(game.text("dailyButton"), "오늘의 결과 보기", 30'000);
    }

    void aSecondWindowLeavesTheFirstsGameAlone()
    {
        const TestWindow first;
        first.click("dailyButton");
        first.type("U");
        TestWindow second;
        second.paths = first.paths;
        second.relaunch();
        second.click("dailyButton");
        QCOMPARE(second.notices(), "[ERROR] 다른 창에서 진행 중인 게임입니다.");

        second.start(3);
        second.type(lettersOf(second.match().game.bridge()));
        first.settle();
        first.type("UQ");
        const Statistics records = statisticsIn(Archive(first.paths.games));
        QCOMPARE(records.byLength.size(), 2);
        QCOMPARE(records.byLength[0].games + records.byLength[1].games, 2);
    }

    void theStartPageOffersToGoOnWithTheGameThatWasLeft()
    {
        const TestWindow game("U");
        QVERIFY(!game.find("resumeButton"));
        const QRect box = game.placeOf("lengthBox");
        game.start(3);
        game.type("UU");
        game.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(game.text("resumeButton"), "하던 게임 이어 하기 · 3칸");
        QCOMPARE(game.placeOf("lengthBox"), box);
        game.click("resumeButton");
        game.type("U");
        QCOMPARE(game.commands(), "UUU");
        game.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!game.find("resumeButton"));
    }

    void aDamagedFileIsNamedAndPlayGoesOn()
    {
        TestWindow game("U");
        game.start(3);
        game.type("U");
        game.close();
        QVERIFY(overwrite(game.paths.games, QByteArray(5000, 'x')));
        game.relaunch();
        QTRY_VERIFY(game.notices().startsWith("[ERROR] "));
        QCOMPARE(contentsOf(game.notices().section('\n', 1)), QByteArray(5000, 'x'));
        game.start(3);
        game.type("U");
        game.relaunch();
        QCOMPARE(game.commands(), "U");
    }

    void playGoesOnUnsavedAndTheErrorLeavesOnceSavingWorks()
    {
        TestWindow game("U");
        const QString obstacle = QFileInfo(game.paths.games).path();
        QVERIFY(overwrite(obstacle, "a file where the folder should be"));
        game.start(5);
        game.type("UU");
        QCOMPARE(game.notices().count("[ERROR] 게임이 저장되지 않고 있습니다."), 1);
        QVERIFY(QFile::remove(obstacle));
        game.type("U");
        QCOMPARE(game.notices(), "");
        game.relaunch();
        QCOMPARE(game.commands(), "UUU");
    }
};

REGISTER_TEST(TestResume)
#include "tst_resume.moc"
