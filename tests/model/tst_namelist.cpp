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
        row("spaces", "하나 두리 세찌", "하나 두리 세찌");
    }

    void theNamesAloneAreRead()
    {
        QFETCH(QString, text);
        QTEST(NameList::read(text).names.join('|'), "names");
    }

    void severalColumnsOfTextNeedAHeading()
    {
        QCOMPARE(errorFrom<InvalidInput>([] { NameList::read("하나\t여\n두리\t남"); }),
                 Error::SeveralColumns);
    }
};

REGISTER_TEST(TestNameList)
#include "tst_namelist.moc"
