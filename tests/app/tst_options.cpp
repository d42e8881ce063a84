#include "app/common/options.h"
#include "tests/support/registry.h"

#include <sstream>

namespace {

struct Reading
{
    explicit Reading(const QString &line, Program program = Program::Console)
        : result(
            readOptions(program, QString("game " + line).split(' ', Qt::SkipEmptyParts), out, err))
    {
    }

    std::ostringstream out;
    std::ostringstream err;
    std::variant<Options, ExitStatus> result;
};

Options optionsOf(const QString &line)
{
    return std::get<Options>(Reading(line).result);
}

} // namespace

class TestOptions : public QObject
{
    Q_OBJECT

private slots:
    void valuesAreParsed()
    {
        QVERIFY(!optionsOf("").language && !optionsOf("").daily);
        QCOMPARE(optionsOf("--lang en").language, Language::English);
        QCOMPARE(optionsOf("--pattern=UD").pattern, (QList{Lane::Up, Lane::Down}));
        QCOMPARE(optionsOf("--code 3000-00v0").code, BridgeCode(3, 0));
        QVERIFY(optionsOf("--daily").daily);
    }

    void aBadOptionIsOneErrorLineThatEchoesNothing_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line : {"--zzz", "zzz", "--lang zzz", "--lang", "--pattern zzz",
                                 "--pattern=", "--code zzz", "--daily=zzz", "--daily --pattern U",
                                 "--daily --code 3000-00V0", "--pattern U --code 3000-00V0"})
            QTest::newRow(line) << line;
    }

    void aBadOptionIsOneErrorLineThatEchoesNothing()
    {
        QFETCH(QString, line);
        const Reading reading(line);
        const QString error = QString::fromStdString(reading.err.str());
        QCOMPARE(std::get<ExitStatus>(reading.result), ExitStatus::BadOption);
        QVERIFY(error.startsWith("[ERROR] ") && error.count('\n') == 1 && !error.contains("zzz"));
        QVERIFY(reading.out.str().empty());
    }

    void helpIsKoreanUnlessEnglishIsAskedFor()
    {
        QVERIFY(QString::fromStdString(Reading("--help").out.str()).contains("오늘의 다리"));
        QVERIFY(
            QString::fromStdString(Reading("--help --lang en").out.str()).contains("of the day"));
    }

    void helpThatCannotBeWrittenIsAFailure()
    {
        std::ostream closed(nullptr);
        std::ostringstream err;
        QCOMPARE(std::get<ExitStatus>(readOptions(Program::Console, {"game", "-h"}, closed, err)),
                 ExitStatus::Failure);
        QCOMPARE(err.str(), "[ERROR] 출력할 수 없습니다.\n");
    }

    void onlyTheWindowLetsQtsOwnOptionsThrough()
    {
        QVERIFY(std::holds_alternative<Options>(Reading("-platform xcb", Program::Window).result));
        QVERIFY(std::holds_alternative<Options>(
            Reading("-style fusion -platformtheme=gtk3 -reverse", Program::Window).result));
        QVERIFY(std::holds_alternative<ExitStatus>(Reading("-platform xcb").result));
    }
};

REGISTER_TEST(TestOptions)
#include "tst_options.moc"
