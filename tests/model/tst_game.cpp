#include "model/text/textmap.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

namespace {

auto stateOf(const Game &game)
{
    return std::tuple(textMap(game.trail()), game.attemptCount(), game.status() == GameStatus::Won,
                      game.isOver(), game.falls(Fall::Luck), game.falls(Fall::Slip));
}

auto stateOf(const Referee &referee)
{
    return std::tuple(referee.map(), referee.attempts, referee.won(), referee.over(), referee.luck,
                      referee.slips);
}

/// Whether both take or refuse each command alike, and agree after it.
bool agreeOn(Game &game, Referee &referee, const QString &commands)
{
    return std::ranges::all_of(commands, [&](QChar letter) {
        const bool legal = referee.play(letter);
        const bool allowed = game.allows(commandOf(letter));
        const bool taken = !errorFrom<IllegalState>([&] { game.play(commandOf(letter)); });
        return allowed == legal && taken == legal && stateOf(game) == stateOf(referee);
    });
}

bool endsAs(const QString &lanes, const QString &commands, GameStatus status)
{
    Game game(bridgeOf(lanes));
    Referee referee{lanes};
    return agreeOn(game, referee, commands) && game.status() == status;
}

} // namespace

class TestGame : public QObject
{
    Q_OBJECT

private slots:
    void oneMakesTheUpperTileHoldAndZeroTheLower()
    {
        QList<int> draws = {1, 0, 0};
        QCOMPARE(lettersOf(Bridge(3, [&] { return draws.takeFirst(); })), "UDD");
        QVERIFY(draws.isEmpty());
    }

    void badValuesAreInvalidArguments()
    {
        for (const int length : {-1, 0, 2, 21})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Bridge(length, [] { return 0; }));
        QCOMPARE(errorFrom<InvalidInput>([] { return Bridge(3, [] { return 2; }); }),
                 Errors::BadDraw);
        QCOMPARE(errorFrom<InvalidInput>([] { Bridge::fromPattern(3, {}); }), Errors::BadPattern);
        static_assert(!std::is_base_of_v<std::invalid_argument, IllegalState>);
    }

    void aPatternRepeats()
    {
        QCOMPARE(lettersOf(Bridge::fromPattern(5, {Lane::Up, Lane::Down})), "UDUDU");
    }

    void attemptsStartAtOne() { QCOMPARE(played("UDD", "").attemptCount(), 1); }

    void quitDoesNotAddAnAttempt() { QCOMPARE(played("UDD", "DRDQ").attemptCount(), 2); }

    void aFallOnTheLastColumnIsNoWin()
    {
        QCOMPARE(played("UDD", "UDU").status(), GameStatus::Fallen);
    }

    void theUpperRowComesFirstAndTheXIsInTheChosenRow()
    {
        QCOMPARE(textMap(played("UDU", "UDD").trail()), "[ O |   |   ]\n[   | O | X ]");
    }

    void retryClearsTheMap() { QVERIFY(played("UDD", "UUR").trail().steps.isEmpty()); }

    void retryKeepsTheBridge() { QCOMPARE(played("UDD", "UURUDD").status(), GameStatus::Won); }

    void quitKeepsTheLastMap()
    {
        QCOMPARE(textMap(played("UDD", "UUQ").trail()), "[ O | X ]\n[   |   ]");
    }

    void aCallAtTheWrongTimeChangesNothing_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QChar>("letter");
        QTest::addColumn<Error>("error");
        QTest::newRow("retry in mid-walk") << "U" << QChar('R') << Errors::NotFallen;
        QTest::newRow("quit in mid-walk") << "" << QChar('Q') << Errors::NotFallen;
        QTest::newRow("move after a fall") << "D" << QChar('U') << Errors::Fallen;
        QTest::newRow("no retry after a win") << "UDD" << QChar('R') << Errors::GameOver;
        QTest::newRow("retry after quitting") << "DQ" << QChar('R') << Errors::GameOver;
    }

    void aCallAtTheWrongTimeChangesNothing()
    {
        QFETCH(QString, before);
        QFETCH(QChar, letter);
        QFETCH(Error, error);
        Game game = played("UDD", before);
        QCOMPARE(errorFrom<IllegalState>([&] { game.play(commandOf(letter)); }), error);
        QCOMPARE(lettersOf(game.commands()), before);
    }

    void everyFallOnEveryBridgeUpToSixColumns()
    {
        for (int length = 3; length <= 6; ++length) {
            for (int bits = 0; bits < 1 << length; ++bits) {
                QString lanes = QString::number(bits, 2).rightJustified(length, '0');
                lanes.replace('0', 'D').replace('1', 'U');
                QVERIFY2(endsAs(lanes, lanes, GameStatus::Won), qPrintable(lanes));
                for (int column = 0; column < length; ++column) {
                    const QString fall = lanes.first(column) + (lanes[column] == 'U' ? 'D' : 'U');
                    QVERIFY2(endsAs(lanes, fall + 'Q', GameStatus::GaveUp), qPrintable(fall));
                    QVERIFY2(endsAs(lanes, fall + 'R' + lanes, GameStatus::Won), qPrintable(fall));
                }
            }
        }
    }

    void randomCommandsIllegalOnesIncluded()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            Referee referee = Referee::random(random);
            Game game(bridgeOf(referee.bridge));
            for (int turn = 0; turn < 120; ++turn)
                QVERIFY2(agreeOn(game, referee, referee.suggest(random)),
                         qPrintable(referee.bridge));
        }
    }

    void aFallOnAColumnReachedBeforeIsASlip()
    {
        const Game game = played("UDD", "UURUURDRUDURUDD");
        QCOMPARE(game.attempts().at(0).fall, Fall::Luck);
        QCOMPARE(game.attempts().at(1).fall, Fall::Slip); // It had broken before.
        QCOMPARE(game.attempts().at(2).fall, Fall::Slip); // It had held before.
        QCOMPARE(game.attempts().at(3).fall, Fall::Luck);
        QVERIFY(!game.score().isPerfect());
    }

    void perfectMemoryNeedsAWin()
    {
        QVERIFY(played("UDD", "DRUDD").score().isPerfect());
        QVERIFY(!played("UDD", "DQ").score().isPerfect());
    }

    void attemptsAreOnePlusLuckPlusSlipsInAWin()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            Referee referee = Referee::random(random);
            Game game(bridgeOf(referee.bridge));
            while (!game.isOver()) {
                const QChar letter = referee.suggest(random);
                if (letter != 'Q' && referee.play(letter))
                    game.play(commandOf(letter));
            }
            QCOMPARE(game.attemptCount(), 1 + game.falls(Fall::Luck) + game.falls(Fall::Slip));
        }
    }
};

REGISTER_TEST(TestGame)
#include "tst_game.moc"
