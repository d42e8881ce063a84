#include "tests/support/referee.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/storebrake.h"
#include "tests/support/testwindow.h"
#include "views/game/gamepage.h"

#include <QRandomGenerator>

namespace {

auto sceneOf(const TestWindow &game)
{
    const std::optional<Match> &match = game.game->controller.match();
    return std::tuple(&game.window().pages().top(), match ? match->id : QUuid(),
                      match ? game.commands() : QString());
}

void actAtRandom(const TestWindow &game, QRandomGenerator &random)
{
    const int roll = random.bounded(100);
    const QStringList buttons = {"upButton",    "downButton",  "retryButton",
                                 "startButton", "dailyButton", "backButton"};
    const BridgeCode daily = BridgeCode::daily(dateInKorea(game.now).addDays(-random.bounded(9)));
    if (roll < 16)
        game.press(std::array{Qt::Key_T, Qt::Key_N, Qt::Key_R, Qt::Key_F}.at(roll % 4),
                   Qt::ControlModifier);
    else if (roll < 22)
        game.pasteChat(
            sharedWin("지영", daily, random.bounded(3), roll % 2 == 0 ? "2AAA" : "3BBB"));
    else if (roll < 30)
        game.press(Qt::Key_Escape);
    else if (roll < 54 && game.find(buttons.at(roll % 6)))
        game.click(buttons.at(roll % 6));
    else if (!game.find("lengthBox"))
        game.type(QString("UUDDRRRQ").at(random.bounded(8)));
}

void checkSavedGame(const TestWindow &game)
{
    const auto *page = game.find<GamePage>();
    if (!page || !game.match().isBegun())
        return;
    std::optional<Match> saved;
    GameFile{game.paths.games}.read([&](Connection &connection) {
        saved = GameTable::load(connection, page->gameInPlay()->id);
    });
    QVERIFY(saved);
    Referee rules{lettersOf(saved->game.bridge())};
    for (const QChar letter : lettersOf(saved->game.commands()))
        rules.play(letter);
    QCOMPARE(game.grid(), (QStringList{rules.row('U'), rules.row('D')}));
    QCOMPARE(saved->game.commands().size(), page->gameInPlay()->commandCount);
}

} // namespace

class TestLateStore : public QObject
{
    Q_OBJECT

private slots:
    /// The monkey, against a store that stalls and catches up at random.
    void nothingHappensWhileWaitingAndTheSavedGameIsTheOneOnScreen()
    {
        TestWindow game;
        QRandomGenerator random(29);
        const int rounds = std::max(1'500, qEnvironmentVariableIntValue("MONKEY_ACTS")) / 10;
        int ignored = 0;
        for (int round = 0; round < rounds; ++round) {
            std::optional<StoreBrake> brake(game.game->store);
            game.settlesStore = false;
            for (int acts = random.bounded(10); acts > 0; --acts) {
                const bool waiting = game.game->store.isWaiting();
                const auto before = sceneOf(game);
                actAtRandom(game, random);
                QVERIFY(!waiting || sceneOf(game) == before);
                ignored += waiting ? 1 : 0;
            }
            brake.reset();
            game.settlesStore = true;
            game.settle();
            checkSavedGame(game);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("in round " + QString::number(round)));
            game.now = game.now.addDays(random.bounded(6) == 0 ? 1 : 0);
        }
        QCOMPARE_GT(ignored, rounds / 2);
    }
};

REGISTER_TEST(TestLateStore)
#include "tst_latestore.moc"
