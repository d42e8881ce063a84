#include "app/closingcontroller.h"
#include "app/common/settings.h"
#include "app/gamecontroller.h"
#include "app/gamepresenter.h"
#include "app/partycontroller.h"
#include "app/recordscontroller.h"
#include "app/sharingcontroller.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>

namespace {

struct Parts
{
    Parts()
    {
        QObject::connect(&controller, &GameController::snapshotChanged, &presenter,
                         &GamePresenter::setGame);
    }

    ScratchStore files;
    StoreThread store{files.path()};
    Settings settings{files.folder.filePath("settings.ini")};
    GameController controller{testMaker()};
    GamePresenter presenter;
};

} // namespace

class TestControllers : public QObject
{
    Q_OBJECT

private slots:
    void thePresenterAddsHonoursAndTheRanking()
    {
        const Match match = wonAfter(testMaker().daily(), 1);
        Achievements achievements{testTime(), {{{2026, 12, 24}, DayState::Crossed}}};
        achievements.enter(match);
        GamePresenter presenter;
        const QSignalSpy amended(&presenter, &GamePresenter::amended);
        presenter.setAchievements(achievements);
        presenter.setGame(Snapshot::of(match, {2026, 12, 25}));
        presenter.setContest({.pasted = {{*match.code, "a", {true, 7, 5, 1}, 40}}}, {});
        QCOMPARE(amended.size(), 1);
        QCOMPARE(presenter.summary().honours.streak, 2);
        QCOMPARE(presenter.summary().ranking.me()->place, 1);
    }

    void aNameIsOfferedOnceAndNeverToAParty()
    {
        Parts parts;
        SharingController sharing(parts.controller, parts.presenter, parts.settings);
        const QSignalSpy offers(&sharing, &SharingController::nameOffered);
        const QSignalSpy copies(&sharing, &SharingController::copied);
        parts.controller.open(wonAfter(testMaker().relay(3, Party({"a", "b"})), 0));
        sharing.copyResult();
        QCOMPARE(offers.size(), 0);
        parts.controller.open(shortMatch("DUU"));
        sharing.copyResult();
        sharing.copyResult();
        sharing.copyUnderName("민수");
        QCOMPARE(offers.size(), 1);
        QCOMPARE(copies.size(), 4);
        QVERIFY(copies.last().at(1).toString().contains("「민수」"));
    }

    void aPartyStartsOutWithTheLengthTypedOrElseTheLastPlayed()
    {
        Parts parts;
        PartyController party(parts.controller, parts.settings);
        const QSignalSpy prepared(&party, &PartyController::prepared);
        party.noteLength(17);
        party.prepare();
        parts.controller.startRelay(5, Party({"a", "b"}));
        party.prepare();
        QCOMPARE(prepared.first().at(1), 17);
        QCOMPARE(prepared.last().mid(0, 2),
                 (QVariantList{QStringList{"a", "b"}, parts.settings.length()}));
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
        ClosingController closing(parts.store, parts.settings);
        const QSignalSpy finished(&closing, &ClosingController::finished);
        const QSignalSpy problems(&parts.store, &StoreThread::problemChanged);
        std::optional<ForeignLock> lock(parts.files.path());
        parts.store.save(shortMatch("D"));
        QVERIFY(!closing.mayClose());
        if (playsOn)
            closing.stopWaiting();
        lock.reset();
        QTRY_COMPARE_WITH_TIMEOUT(problems.size(), 2, 30'000);
        QCOMPARE(finished.size(), playsOn ? 0 : 1);
    }

    void erasingIsOfferedAgainAfterAnExportWhileTheRecordsAreOnShow()
    {
        Parts parts;
        parts.files.fill(manyWins(2));
        RecordsController records(parts.store, testMaker());
        const QSignalSpy offers(&records, &RecordsController::erasureOffered);
        QSignalSpy opened(&records, &RecordsController::opened);
        QSignalSpy exported(&records, &RecordsController::transferred);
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
        parts.store.ask(
            context.get(), [](Archive &archive) { return archive.readLastPlayed(); },
            [&](const auto &) { answered = true; });
        context.reset();
        QTRY_VERIFY(!parts.store.isWaiting());
        QVERIFY(!answered);
    }
};

REGISTER_TEST(TestControllers)
#include "tst_controllers.moc"
