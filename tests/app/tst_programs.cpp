#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTemporaryDir>

/// The two programs as real processes, with no display, under LC_ALL=C.
class TestPrograms : public QObject
{
    Q_OBJECT

    QTemporaryDir home;

    void launch(QProcess &process, const QString &program, const QStringList &arguments,
                const QString &display = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name :
             environment.keys().filter(QRegularExpression("^(XDG|QT)_|DISPLAY")))
            environment.remove(name);
        environment.insert("HOME", home.path());
        environment.insert("LC_ALL", "C");
        if (!display.isEmpty())
            environment.insert("DISPLAY", display);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home.path());
        process.start(program == "bridge-crossing" ? WINDOW_PROGRAM : CONSOLE_PROGRAM, arguments);
        QVERIFY(process.waitForStarted());
    }

    static std::optional<int> exitStatus(QProcess &process)
    {
        if (process.state() != QProcess::NotRunning && !process.waitForFinished())
            return std::nullopt;
        return process.exitStatus() == QProcess::NormalExit ? std::optional(process.exitCode())
                                                            : std::nullopt;
    }

    static bool says(QProcess &process, const QByteArray &ending)
    {
        QByteArray output = process.readAll();
        while (!output.endsWith(ending) && process.waitForReadyRead())
            output += process.readAll();
        return output.endsWith(ending);
    }

private slots:
    void init() { home = QTemporaryDir(); }

    void theConsoleFlushesEachPromptAndWritesNoFiles()
    {
        QProcess console;
        launch(console, "bridge-crossing-console", {"--pattern", "U"});
        QVERIFY(says(console, "다리의 길이를 입력해주세요.\n"));
        console.write("3\r");
        QVERIFY(says(console, "(위: U, 아래: D)\n"));
        console.write("\nD\n");
        QVERIFY(says(console, "(재시도: R, 종료: Q)\n"));
        console.write("Q\n");
        QVERIFY(says(console, "게임 성공 여부: 실패\n총 시도한 횟수: 1\n"));
        QCOMPARE(exitStatus(console), 0);
        QVERIFY(QDir(home.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void theConsoleFailsWhenItsInputEnds()
    {
        QProcess console;
        launch(console, "bridge-crossing-console", {});
        console.closeWriteChannel();
        QCOMPARE(exitStatus(console), 1);
        QVERIFY(console.readAllStandardError().startsWith("[ERROR] "));
    }

    void theConsoleFailsWhenItsReaderHasGone()
    {
        SKIP_ON_WINDOWS("the program inherits the reading end of its own pipe from QProcess");
        QProcess console;
        QProcess reader;
        console.setStandardOutputProcess(&reader);
        launch(console, "bridge-crossing-console", {});
        launch(reader, "bridge-crossing-console", {"--version"});
        QCOMPARE(exitStatus(reader), 0);
        console.write("3\n");
        QCOMPARE(exitStatus(console), 1);
    }

    void optionsNeedNoDisplay_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("window") << "bridge-crossing";
        QTest::newRow("console") << "bridge-crossing-console";
    }

    void optionsNeedNoDisplay()
    {
        QFETCH(QString, program);
        QProcess process;
        launch(process, program, {"--version"});
        QCOMPARE(exitStatus(process), 0);
        QVERIFY(process.readAll().startsWith(program.toUtf8() + " 1."));
        launch(process, program, {"--help"});
        QCOMPARE(exitStatus(process), 0);
        QVERIFY(process.readAll().contains("--pattern"));
        launch(process, program, {"--pattern", "X"});
        QCOMPARE(exitStatus(process), 2);
    }

    void recordsAreImportedAndExportedWithNoDisplay()
    {
        SKIP_UNLESS_LINUX("no variable moves the saved games out of the user's own folder");
        const QString file = awkwardName() + ".sqlite3";
        QProcess process;
        launch(process, "bridge-crossing",
               {"--import-records", SOURCE_DIR "/tests/fixtures/games-v1.sqlite3"});
        QCOMPARE(exitStatus(process), 0);
        QCOMPARE(process.readAll(), "게임 5판을 가져왔습니다.\n");
        for (const int status : {0, 1}) {
            launch(process, "bridge-crossing", {"--export-records", file});
            QCOMPARE(exitStatus(process), status);
        }
        QVERIFY(process.readAllStandardError().startsWith("[ERROR] "));
        launch(process, "bridge-crossing", {"--lang", "en", "--import-records", file});
        QCOMPARE(exitStatus(process), 0);
        QCOMPARE(process.readAll(),
                 "There was no new game to import. 5 games were here already.\n");
        launch(process, "bridge-crossing", {"--daily", "--import-records", file});
        QCOMPARE(exitStatus(process), 2);
    }

    void anUnknownPlatformGetsQtsOwnReason()
    {
        SKIP_ON_WINDOWS("Qt would wait in a message box of its own");
        QProcess window;
        launch(window, "bridge-crossing", {"-platform", "bogus"});
        QCOMPARE(exitStatus(window), 1);
        const QByteArray error = window.readAllStandardError();
        QVERIFY2(error.startsWith("[ERROR] ") && error.contains("\"bogus\"")
                     && !error.contains("디스플레이"),
                 error.constData());
    }

    void noDisplayIsOneErrorLine_data()
    {
        QTest::addColumn<QString>("display");
        QTest::newRow("missing") << "";
        QTest::newRow("unusable") << "nonsense";
    }

    void noDisplayIsOneErrorLine()
    {
        SKIP_UNLESS_LINUX("there is always a display");
        QFETCH(QString, display);
        QProcess window;
        launch(window, "bridge-crossing", {}, display);
        QCOMPARE(exitStatus(window), 1);
        const QByteArray error = window.readAllStandardError();
        QVERIFY2(error.startsWith("[ERROR] ") && error.count('\n') == 1, error.constData());
        QVERIFY(error.contains("bridge-crossing-console"));
    }

    void aLimitOnFileSizesIsLikeAFullDisk()
    {
        SKIP_UNLESS_LINUX("no variable moves the saved games out of the user's own folder");
        const QTemporaryDir data;
        const QString limited =
            R"(ulimit -f 1; XDG_DATA_HOME="$1" exec "$0" --import-records "$2" 2>/dev/null)";
        const QString program = WINDOW_PROGRAM;
        const QString games = SOURCE_DIR "/tests/fixtures/games-v2.sqlite3";
        QCOMPARE(QProcess::execute("sh", {"-c", limited, program, data.path(), games}), 1);
    }
};

REGISTER_TEST(TestPrograms)
#include "tst_programs.moc"
