#include "app/closingcontroller.h"
#include "app/common/settings.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "app/recordscontroller.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>

namespace {

struct Parts
{
    ScratchStore files;
    StoreThread store{files.path()};
    Settings settings{files.folder.filePath("settings.ini"), "home"};
    GameController controller{testMaker()};
    AchievementsController achievements{store, controller, testTime};
    FriendsController friends{store, controller, achievements, settings};
};

} // namespace

class TestControllers : public QObject
{
    Q_OBJECT

private slots:
    void honoursAndTheRankingFollowTheGameButAStepRanksNobody()
    {
        Parts parts;
        const Match match = testMaker().daily();
        Match yesterday = wonAfter(testMaker().fromCode(BridgeCode::daily({2026, 12, 24})), 0);
        yesterday.startedAt = testTime().addDays(-1);
        parts.store.save(yesterday);
        parts.controller.leave();
        parts.friends.paste(sharedWin("a", *match.code, 1));
        parts.controller.open(match);
        QTRY_VERIFY(parts.achievements.current().streak().current == 1
                    && parts.friends.ranking().entries.size() == 1);
        const QSignalSpy rankings(&parts.friends, &FriendsController::rankingChanged);
        for (const Lane lane : match.game.bridge().safeLanes())
            parts.controller.move(lane);
        QCOMPARE(rankings.size(), 1);
        QCOMPARE(parts.achievements.honours().streak, 2);
        QCOMPARE(parts.friends.ranking().me()->place, 1);
    }

    void anErasureIsPublishedOnce()
    {
        Parts parts;
        parts.files.fill(manyWins(2));
        RecordsController records(parts.store, parts.controller, parts.settings, testTime);
        QSignalSpy read(&records, &RecordsController::statisticsRead);
        records.open();
        QVERIFY(read.wait());
        records.erase();
        QVERIFY(read.wait());
        parts.store.runBlocking([](Archive &) {});
        QCoreApplication::processEvents();
        QCOMPARE(read.size(), 2);
    }

    void aNameIsOfferedOnceAndNeverToAParty()
    {
        Parts parts;
        FriendsController &sharing = parts.friends;
        const QSignalSpy offers(&sharing, &FriendsController::nameOffered);
        const QSignalSpy copies(&sharing, &FriendsController::copied);
        parts.controller.open(wonAfter(testMaker().relay(3, Party({"a", "b"})), 0));
        sharing.copyResult();
        QCOMPARE(offers.size(), 0);
        parts.controller.open(shortMatch("DUU"));
        sharing.copyResult();
        sharing.copyResult();
        sharing.copyUnderName("민수");
        parts.store.runBlocking([](Archive &) {});
        QCoreApplication::processEvents();
        QCOMPARE(offers.size(), 1);
        QCOMPARE(copies.size(), 4);
        QVERIFY(copies.last().at(0).toString().contains("「민수」"));
    }

    void closingWaitsForUnsavedGamesUnlessThePlayerPlaysOn_data()
    {
        QTest::addColumn<bool>("playsOn");
        QTest::newRow("waits") << false;
        QTest::newRow("plays on") << true;
    }

    void closingWaitsForUnsavedGamesUnlessThePlayerPlaysOn()
    {
        QFETCH(bool, playsOn);
        Parts parts;
        ClosingController closing(parts.store, parts.controller, parts.settings);
        const QSignalSpy finished(&closing, &ClosingController::finished);
        const QSignalSpy problems(&parts.store, &StoreThread::problemChanged);
        std::optional<ForeignLock> lock(parts.files.path());
        parts.store.save(shortMatch("D"));
        QVERIFY(!closing.mayClose());
        if (playsOn)
            parts.controller.start(3);
        lock.reset();
        QTRY_COMPARE_WITH_TIMEOUT(problems.size(), 2, 30'000);
        QCOMPARE(finished.size(), playsOn ? 0 : 1);
    }

    void erasingIsOfferedAgainAfterAnExportWhileTheRecordsAreOnShow()
    {
        Parts parts;
        parts.files.fill(manyWins(2));
        RecordsController records(parts.store, parts.controller, parts.settings, testTime);
        const QSignalSpy offers(&records, &RecordsController::erasureOffered);
        QSignalSpy opened(&records, &RecordsController::opened);
        QSignalSpy exported(&records, &RecordsController::reported);
        records.open();
        QVERIFY(opened.wait());
        records.exportBeforeErasing(parts.files.folder.filePath("one"));
        QVERIFY(exported.wait());
        records.exportBeforeErasing(parts.files.folder.filePath("two"));
        records.close();
        QVERIFY(exported.wait());
        QCOMPARE(offers.size(), 1);
        records.erase();
        QVERIFY(opened.wait());
        QCOMPARE(parts.files.games(), QStringList());
    }

    void anAnswerIsDroppedIfItsContextIsGone()
    {
        Parts parts;
        bool answered = false;
        auto context = std::make_unique<QObject>();
        parts.store.askHoldingInput(
            context.get(), [](Archive &archive) { return archive.readLastPlayed(); },
            [&](const auto &) { answered = true; });
        context.reset();
        QTRY_VERIFY(!parts.store.isWaiting());
        QVERIFY(!answered);
    }
};

REGISTER_TEST(TestControllers)
#include "tst_controllers.moc"
