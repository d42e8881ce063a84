#include "app/common/translator.h"
#include "app/console/consolegame.h"
#include "app/gamecontroller.h"
#include "model/text/textmap.h"
#include "model/text/texts.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QStringEncoder>

#include <sstream>

namespace {

struct Run
{
    ExitStatus status;
    QString out;
    QString err;
};

Run run(const QByteArray &input, const QString &pattern = "UDD", const Options &options = {})
{
    std::istringstream in(input.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = ConsoleGame(in, out, err).run(options, testMaker(pattern));
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

QByteArray utf16(QStringConverter::Encoding encoding, QStringConverter::Flag flag)
{
    return QStringEncoder(encoding, flag).encode(QString("3\r\nU\r\nＵ\r\nQ\r\n"));
}

void send(GameController &controller, QChar letter)
{
    if (letter == 'R')
        controller.retry();
    else if (letter == 'Q')
        controller.quit();
    else
        controller.move(letter == 'U' ? Lane::Up : Lane::Down);
}

} // namespace

class TestConsoleGame : public QObject
{
    Q_OBJECT

    Translator translator;

private slots:
    void initTestCase() { translator.use(Language::Korean); }

    void aWinAfterARetry()
    {
        const Run game = run("3\nD\nR\nU\nD\nD\n");
        QCOMPARE(game.status, ExitStatus::Success);
        QCOMPARE(game.err, "");
        QCOMPARE(game.out, R"(다리 건너기 게임을 시작합니다.

다리의 길이를 입력해주세요.

이동할 칸을 선택해주세요. (위: U, 아래: D)
[   ]
[ X ]

게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O ]
[   ]

이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O |   ]
[   | O ]

이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O |   |   ]
[   | O | O ]

최종 게임 결과
[ O |   |   ]
[   | O | O ]

게임 성공 여부: 성공
총 시도한 횟수: 2
)");
    }

    void aLostGameIsStillASuccessfulRun()
    {
        const Run game = run("3\nD\nQ\n");
        QCOMPARE(game.status, ExitStatus::Success);
        QVERIFY(game.out.endsWith("[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n"));
    }

    void aBadLineGetsOneErrorAndThePromptAgain_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        QTest::newRow("length") << QByteArray("21\n3\nD\nQ\n") << "3부터 20 사이";
        QTest::newRow("half a byte-order mark") << QByteArray("\xff"
                                                              "3\n3\nD\nQ\n")
                                                << "3부터 20";
        QTest::newRow("lower case") << QByteArray("3\nd\nD\nQ\n") << "대문자 U 또는 D";
        QTest::newRow("Hangul mode") << QByteArray("3\nD\nㅂ\nQ\n") << "한/영";
        QTest::newRow("empty line") << QByteArray("3\r\n\r\nD\r\nQ\r\n") << "U(위) 또는 D(아래)";
        QTest::newRow("invalid UTF-8")
            << QByteArray("3\nD\nQ\xe3\nQ\n") << "R(재시도) 또는 Q(종료)";
    }

    void aBadLineGetsOneErrorAndThePromptAgain()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        QStringList lines = run(input).out.split('\n');
        const qsizetype error = lines.indexOf(QRegularExpression("\\[ERROR\\] .*"));
        QVERIFY(lines.value(error).contains(cause));
        QCOMPARE(lines[error + 1], lines[error - 1]);
        lines.remove(error, 2);
        QCOMPARE(lines.join('\n'), run("3\nD\nQ\n").out);
    }

    void scriptsAsPeopleSaveThemGiveTheSameGame_data()
    {
        using enum QStringConverter::Flag;
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("Windows") << QByteArray("\xef\xbb\xbf"
                                               "3\r\nU\r\nU\r\nQ\r\n");
        QTest::newRow("CR alone") << QByteArray("3\rU\rU\rQ\r");
        QTest::newRow("padded, unterminated") << QByteArray(" 03\t\n\u3000U\nＵ \nQ");
        QTest::newRow("longest line") << QByteArray("3").leftJustified(4096) + "\r\nU\nU\nQ\n";
        QTest::newRow("UTF-16LE") << utf16(QStringConverter::Utf16LE, WriteBom);
        QTest::newRow("UTF-16BE") << utf16(QStringConverter::Utf16BE, WriteBom);
    }

    void scriptsAsPeopleSaveThemGiveTheSameGame()
    {
        QFETCH(QByteArray, input);
        QCOMPARE(run(input).out, run("3\nU\nU\nQ\n").out);
    }

    void inputThatCannotFinishAGameFails_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QByteArray() << "입력이 끝났습니다";
        QTest::newRow("after a fall") << QByteArray("3\nD\n") << "입력이 끝났습니다";
        QTest::newRow("long line") << QByteArray("3").leftJustified(4097) + "\nD\nQ\n"
                                   << "4,096";
        QTest::newRow("unmarked UTF-16")
            << utf16(QStringConverter::Utf16LE, QStringConverter::Flag::Default) << "UTF-16";
    }

    void inputThatCannotFinishAGameFails()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        const Run game = run(input);
        QCOMPARE(game.status, ExitStatus::Failure);
        QVERIFY(game.err.startsWith("[ERROR] ") && game.err.contains(cause));
    }

    void aClosedOutputStopsTheReading()
    {
        std::istringstream in("3\nU\nD\nD\n");
        std::ostream closed(nullptr);
        std::ostringstream err;
        QCOMPARE(ConsoleGame(in, closed, err).run({}, testMaker("UDD")), ExitStatus::Failure);
        QCOMPARE(in.tellg(), std::streampos(0));
    }

    void aCodeOrTheDailyBridgeSkipsTheLengthPrompt()
    {
        const Run coded = run("D\nU\nU\n", {}, {.code = Input::code("3000-00V0")});
        QVERIFY(coded.out.startsWith("다리 건너기 게임을 시작합니다.\n\n이동할 칸을"));
        QVERIFY(coded.out.contains("여부: 성공"));
        const Run daily = run("U\nD\nU\nU\nD\nD\nD\nD\nD\nD\nU\nD\n", {}, {.daily = true});
        QVERIFY(daily.out.endsWith("성공\n총 시도한 횟수: 1\n"));
    }

    void manyRetriesDoNotExhaustTheStack()
    {
        const Run game = run("3\n" + QByteArray("D\nR\n").repeated(30'000) + "D\nQ\n");
        QVERIFY(game.out.endsWith("총 시도한 횟수: 30001\n"));
    }

    void randomBytesEndInAResultOrAnError()
    {
        const QByteArrayList pieces = {"3\n", "U\n", "D\n", "R\n", "Q\n", "\r", "\xff\xfe"};
        QRandomGenerator random(7);
        int finished = 0;
        for (int round = 0; round < 500; ++round) {
            QByteArray input;
            for (int count = random.bounded(150); count > 0; --count) {
                input += random.bounded(2) == 0 ? pieces[random.bounded(pieces.size())]
                                                : QByteArray(1, char(random.bounded(256)));
            }
            const Run game = run(input);
            const bool success = game.status == ExitStatus::Success;
            QCOMPARE(game.out.contains("총 시도한 횟수"), success);
            QCOMPARE(game.err.startsWith("[ERROR] "), !success);
            QVERIFY(!game.out.contains(QChar::ReplacementCharacter));
            finished += success ? 1 : 0;
        }
        QVERIFY(finished > 50 && finished < 450);
    }

    void theConsoleAndTheWindowsControllerAgree()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 100; ++round) {
            Referee referee = Referee::random(random);
            GameController controller(testMaker(referee.bridge));
            const QSignalSpy refusals(&controller, &GameController::refused);
            QString script = QString::number(referee.bridge.size());
            controller.start(script.toInt());
            while (!referee.over()) {
                const QChar letter = referee.suggest(random);
                referee.play(letter);
                send(controller, letter);
                script += QString('\n') + letter;
            }
            const Game &game = controller.match()->game;
            const QString out = run(script.toUtf8(), referee.bridge).out;
            QCOMPARE(out.section("최종 게임 결과\n", 1),
                     textMap(game.trail()) + "\n\n게임 성공 여부: "
                         + (game.status() == GameStatus::Won ? "성공\n" : "실패\n")
                         + Texts::attemptTotal(game.attemptCount()) + '\n');
            QCOMPARE(out.count("[ERROR]"), refusals.size());
        }
    }
};

REGISTER_TEST(TestConsoleGame)
#include "tst_consolegame.moc"
