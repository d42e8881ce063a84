#include "app/gamecontroller.h"
#include "model/historymodel.h"
#include "model/input.h"
#include "model/sharedresult.h"
#include "model/sharetext.h"
#include "model/statistics.h"
#include "model/textmap.h"
#include "model/texts.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

class TestReleases : public QObject
{
    Q_OBJECT

private slots:
    /// Uses the offered classes only as release 1.0 had them. This must never need a change.
    void aFrontEndWrittenForTheFirstReleaseStillWorks()
    {
        const ScratchStore store;
        GameController controller(MatchMaker([] { return 0U; }, testTime));
        Archive archive(store.path());
        QObject::connect(&controller, &GameController::matchChanged, &archive, &Archive::save);
        QObject::connect(&controller, &GameController::matchLeft, &archive, &Archive::leave);
        const auto slot = &GameController::start;
        (controller.*slot)("3");
        for (const Lane lane : {Lane::Up, Lane::Down, Lane::Up, Lane::Up}) {
            controller.move(lane);
            controller.retry();
        }
        const Match match = archive.lastPlayed().value();
        QCOMPARE(match.game.status(), Game::Status::Won);
        QCOMPARE(textMap(match.game.trail()), "[   | O | O ]\n[ O |   |   ]");
        QCOMPARE(Texts::attemptTotal(match.game), "Total attempts: 2");
        QVERIFY(Texts::luckAndSlips(match.game).endsWith("Perfect memory"));
        QVERIFY(Texts::daily({2026, 12, 25}).endsWith("2026-12-25"));
        QCOMPARE(BridgeCode::parse(shareText(match)), match.code);
        QCOMPARE(countingOf(match, false), Counting::Counted);
        QCOMPARE(archive.records().value().longestPerfect(), 3);

        HistoryModel history(
            [&](qint64 before, int count) { return archive.history(before, count); });
        history.reload();
        QCOMPARE(history.entry(0).match.value().id, match.id);
        QVERIFY(history.index(0).data().toString().startsWith("3 columns"));
        QCOMPARE((StoreProblem{StoreProblem::Kind::NotSaving, "p"}).text().section('\n', 1), "p");
    }

    /// The same for what release 1.1 added.
    void aFrontEndWrittenForTheSecondReleaseStillWorks()
    {
        const ScratchStore store;
        Archive archive(store.path());
        GameController controller(testMaker());
        QObject::connect(&controller, &GameController::matchChanged, &archive, &Archive::save);
        QObject::connect(&archive, &Archive::replayFound, &controller,
                         &GameController::markAsReplay);

        const SharedResult shared =
            SharedResult::parse("2번 만에 성공 불운 1 기억 실수 0 3000-00V0");
        Match fresh = testMaker().fromCode(shared.code);
        fresh.rival = shared.score;
        archive.enterIfFirst(fresh);
        controller.open(
            std::get<Match>(archive.takeStored(archive.firstSoloPlay(shared.code).value())));
        QCOMPARE(controller.play(Command::Retry), Error::NotFallen);
        for (const Command command : {Command::Down, Command::Up, Command::Up})
            QVERIFY(!controller.play(command));

        const Snapshot game = controller.snapshot();
        QCOMPARE(verdictAgainst(game.score, game.rival.value()), Verdict::Drawn);
        QCOMPARE(archive.longestBeaten(game.id), 0);
        QCOMPARE(archive.standing(testTime()).longestPerfect, 3);
        QCOMPARE(archive.historyOf(HistoryFilter::Classic, 99, 99).size(), 1);
        QCOMPARE(archive.records().value().recentSlips, QList{0});
        QVERIFY(archive.flushPatiently() && archive.unsaved().isEmpty());
        QCOMPARE(Input::names("a, b"), (QStringList{"a", "b"}));
    }

    void ofTwoWindowsThatOpenOneCodeOnlyOneEntersAGame()
    {
        const ScratchStore store;
        Archive one(store.path());
        Archive other(store.path());
        const Match first = testMaker().daily();
        one.enterIfFirst(first);
        other.enterIfFirst(testMaker().daily());
        QCOMPARE(store.history().size(), 1);
        QCOMPARE(std::get<Error>(other.take(first.id)), Error::OpenElsewhere);
    }

    void theRecordsKeepTheirEarlierFigures()
    {
        const ScratchStore store;
        const MatchMaker maker = testMaker();
        store.fill({wonAfter(maker.ordinary(3), 1), wonAfter(maker.ordinary(3), 4)});
        const Records records = Archive(store.path()).records().value();
        QCOMPARE(records.recentSlips, (QList{0, 3}));
        QCOMPARE(records.byLength.first().perfectShare(), 0.5);
        QCOMPARE(records.byLength.first().expectedAttempts(), 2.5);
    }

    /// The same for what release 1.2 added.
    void aFrontEndWrittenForTheThirdReleaseStillWorks()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const Match match = wonAfter(testMaker().daily(), 1);
        const BridgeCode code = *match.code;
        archive.saveSoon(match);
        archive.flush();
        const FriendResult better{code, "a", {true, 6, 5, 0}, 40};
        const FriendResult worse{code, "a", {true, 7, 5, 1}, 40};
        QCOMPARE(std::get<int>(archive.addFriends({better, worse, better})), 2);
        QVERIFY(std::get<0>(archive.readFriends({code})) == QList{worse});
        QVERIFY(!archive.removeFriend("a") && std::get<0>(archive.readFriends({code})).isEmpty());
        QVERIFY(std::get<0>(archive.readOwnResults({code}))
                == QList{FriendResult::of(code, match.game.score(), match.game.memoryRate())});
        QVERIFY(shareText(match, {2026, 12, 25}, {"a", 2}).contains("\n「a」 🏁 "));
    }
};

REGISTER_TEST(TestReleases)
#include "tst_releases.moc"
