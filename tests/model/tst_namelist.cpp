#include "model/rules/errors.h"
#include "model/text/namelist.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestNameList : public QObject
{
    Q_OBJECT

private slots:
    void theNamesAloneAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *name, const char *text, const char *names = "하나|두리") {
            QTest::newRow(name) << text << names;
        };
        row("lines", "\ufeff하나\r\n\r\n두리\r\n");
        row("commas", "하나, 두리");
        row("slashes", "하나 / 두리");
        row("semicolons", "하나;두리");
        row("a heading", "이름\n하나\n두리");
        row("row numbers", "1\t하나\n2\t두리\n");
        row("a heading among columns", "번호\t성명\t성별\n1\t하나\t여\n2\t두리\t남");
        row("a title above the heading", "3반 명단\nNo,Name\n1,하나\n2,두리");
        row("quoted cells", "\"Han, Na\"\n\"Du \"\"D\"\" Ri\"", "Han, Na|Du \"D\" Ri");
        row("list marks", "1. 하나\n2) 두리\n- 세찌", "하나|두리|세찌");
        row("digits of a name", "1모둠\n2모둠", "1모둠|2모둠");
        row("spaced headings", "번 호\t성 명\t성 별\n1\t하나\t여\n2\t두리\t남");
        row("a total", "번호\t성명\n1\t하나\n2\t두리\n3\t\n\t합계\n계\t남 1, 여 1");
        row("a total without a heading", "하나\n두리\n총 2명");
        row("two blocks", "번호\t성명\t번호\t성명\n1\t하나\t3\t세찌\n2\t두리\t\t",
            "하나|두리|세찌");
        row("two pages", "3반 명렬표\n성명\n하나\n3반 명렬표\n성명\n두리");
        row("a note at the foot", "번호\t성명\n1\t하나\n2\t두리\n담임: 세찌");
        row("an English name beside", "성명\tName\n하나\tHana\n두리\tDuri");
        row("numbers and a space", "1 하나\n2번 두리");
        row("a number in one name", "하나\n2 Chainz\n두리", "하나|2 Chainz|두리");
        row("numbered teams", "1 모둠\n2 모둠", "1 모둠|2 모둠");
        row("numbers on their own lines", "1\n하나\n2\n두리");
        row("numbers alone", "7\n10", "7|10");
        row("a cell on each line", "번호\n성명\n취미\n1\n하나\n독서\n2\n두리\n축구\n합계\n2명");
        row("a cell on each line, unnumbered", "성명\n성별\n하나\n여\n두리\n남");
        row("spaces between cells", "번 호 성 명 성 별\n1 하나 여\n2 두리 남");
        row("one numbered row", "1\t하나", "하나");
        row("a heading in one line", "이름, 하나, 두리");
        row("spaces", "하나 두리 세찌", "하나 두리 세찌");
    }

    void theNamesAloneAreRead()
    {
        QFETCH(QString, text);
        QTEST(NameList::read(text).names.join('|'), "names");
    }

    void whatCannotBeReadWholeIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Error>("error");
        QTest::newRow("two columns of text") << "하나\t여\n두리\t남" << Errors::SeveralColumns;
        QTest::newRow("the same, a cell on each line")
            << "1\n하나\n여\n2\n두리\n남" << Errors::SeveralColumns;
        QTest::newRow("a lost cell")
            << "번호\n성명\n비고\n1\n하나\n2\n두리\n3\n세찌" << Errors::SeveralColumns;
        QTest::newRow("a name with a space, between spaces")
            << "번호 성명\n1 하 나" << Errors::SeveralColumns;
        QTest::newRow("only headings") << "번호\t성명\t성별" << Errors::NoNames;
        QTest::newRow("only the numbers") << "번호\n1\n2" << Errors::NoNames;
        QTest::newRow("an empty column") << "번호\t성명\t성별\n1\t\t여\n2\t\t남" << Errors::NoNames;
        QTest::newRow("a name in the next column")
            << "번호\t성명\n1\t하나\n2\t\t두리" << Errors::NamelessRow;
        QTest::newRow("a name without its number")
            << "번호\t성명\n1\t하나\n두리" << Errors::NamelessRow;
    }

    void whatCannotBeReadWholeIsRefused()
    {
        QFETCH(QString, text);
        QFETCH(Error, error);
        QCOMPARE(errorFrom<InvalidInput>([&] { NameList::read(text); }), error);
    }
};

REGISTER_TEST(TestNameList)
#include "tst_namelist.moc"
