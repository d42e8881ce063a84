#include "app/gamecontroller.h"
#include "model/historymodel.h"
#include "model/sharetext.h"
#include "model/textmap.h"
#include "model/texts.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

class TestOffered : public QObject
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
};

REGISTER_TEST(TestOffered)
#include "tst_offered.moc"
