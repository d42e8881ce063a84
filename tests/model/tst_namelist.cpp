#include "model/rules/errors.h"
#include "model/text/namelist.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace {

/// The names among numbers, headings, separators, empty cells and further columns.
QString randomRoster(const QStringList &names, QRandomGenerator &random)
{
    const auto oneOf = [&](const QStringList &choices) {
        return choices.at(random.bounded(choices.size()));
    };
    const QString separator = oneOf({"\t", ",", ", ", ";", " / ", "\n", "\r\n"});
    const QString lineEnd = oneOf({"\n", "\r\n", separator + "\n"});
    const QString number = oneOf({"", "%1", "%1번", "3020%1"});
    const QString mark =
        number.isEmpty() ? oneOf({"%1. ", "%1) ", "%1 ", "%1번 ", "3020%1 ", "- ", ""}) : "";
    QList<QStringList> further = {
        {"성별", "남", "여"}, {"비고", "", "", "반장"}, {"국어", "80", "91.5"}, {"확인", ""}};
    std::shuffle(further.begin(), further.end(), random);
    further.resize(random.bounded(4));
    const qsizetype place = random.bounded(further.size() + 1);

    QStringList lines = {oneOf({"", "3학년 2반 명단", "참가자"})};
    const bool hasHeadings = random.bounded(3) > 0;
    for (int row = hasHeadings ? 0 : 1; row <= names.size(); ++row) {
        QStringList cells;
        for (const QStringList &column : std::as_const(further))
            cells << (row == 0 ? column.first() : oneOf(column.sliced(1)));
        cells.insert(place, row == 0 ? oneOf({"이름", "성 명", "Name"}) : mark + names.at(row - 1));
        if (!number.isEmpty())
            cells.prepend(row == 0 ? "번호" : number);
        lines << cells.join(separator).replace("%1", QString::number(row));
    }
    lines << oneOf({"", "합계", "총 8명"});
    return lines.join(lineEnd);
}

void addRoster(const char *name, const char *text, const char *names = "하나|두리")
{
    QTest::newRow(name) << text << names;
}

void addLists()
{
    addRoster("lines", "\ufeff하나\r\n\r\n두리\r\n");
    addRoster("commas", "하나, 두리");
    addRoster("slashes", "하나 / 두리");
    addRoster("semicolons", "하나;두리");
    addRoster("a heading", "이름\n하나\n두리");
    addRoster("quoted cells", "\"Han, Na\"\n\"Du \"\"D\"\" Ri\"", "Han, Na|Du \"D\" Ri");
    addRoster("list marks", "1. 하나\n2) 두리\n- 세찌", "하나|두리|세찌");
    addRoster("digits of a name", "1모둠\n2모둠", "1모둠|2모둠");
    addRoster("a total without a heading", "하나\n두리\n총 2명");
    addRoster("two pages", "3반 명렬표\n성명\n하나\n3반 명렬표\n성명\n두리");
    addRoster("numbers and a space", "1 하나\n2번 두리");
    addRoster("a number in one name", "하나\n2 Chainz\n두리", "하나|2 Chainz|두리");
    addRoster("numbered teams", "1 모둠\n2 모둠", "1 모둠|2 모둠");
    addRoster("numbers on their own lines", "1\n하나\n2\n두리");
    addRoster("a heading in one line", "이름, 하나, 두리");
    addRoster("a lost cell", "번호\n성명\n비고\n1\n하나\n2\n두리\n3\n세찌", "하나|두리|세찌");
    addRoster("commas over lines", "하나, 두리,\n세찌", "하나|두리|세찌");
    addRoster("a title", "3학년 2반 명단\n1. 하나\n2. 두리");
    addRoster("any title above a heading", "우리 반 친구들\n이름\n하나, 두리");
    addRoster("a label", "참석: 하나, 두리");
    addRoster("scores after colons", "하나: 80\n두리: 75");
    addRoster("students' numbers", "30201 하나\n30202두리");
    addRoster("genders in brackets", "하나(여), 두리 (남)");
    addRoster("surnames like genders", "남 하나\n여 두리\n김 남 수", "남 하나|여 두리|김 남 수");
    addRoster("classes as teams", "1반, 2반", "1반|2반");
    addRoster("spaces", "하나 두리 세찌", "하나 두리 세찌");
}

void addTables()
{
    addRoster("row numbers", "1\t하나\n2\t두리\n");
    addRoster("a heading among columns", "번호\t성명\t성별\n1\t하나\t여\n2\t두리\t남");
    addRoster("a title above the heading", "3반 명단\nNo,Name\n1,하나\n2,두리");
    addRoster("spaced headings", "번 호\t성 명\t성 별\n1\t하나\t여\n2\t두리\t남");
    addRoster("a total", "번호\t성명\n1\t하나\n2\t두리\n3\t\n\t합계\n계\t남 1, 여 1");
    addRoster("two blocks", "번호\t성명\t번호\t성명\n1\t하나\t3\t세찌\n2\t두리\t\t",
              "하나|두리|세찌");
    addRoster("a note at the foot", "번호\t성명\n1\t하나\n2\t두리\n담임: 세찌");
    addRoster("an English name beside", "성명\tName\n하나\tHana\n두리\tDuri");
    addRoster("a cell on each line", "번호\n성명\n취미\n1\n하나\n독서\n2\n두리\n축구\n합계\n2명");
    addRoster("a cell on each line, unnumbered", "성명\n성별\n하나\n여\n두리\n남");
    addRoster("spaces between cells", "번 호 성 명 성 별\n1 하나 여\n2 두리 남");
    addRoster("one numbered row", "1\t하나", "하나");
    addRoster("empty cells, a cell on each line",
              "번호\n이름\n확인\n비고\n1\n하나\n\n\n2\n두리\n\n\n");
    addRoster("two numbers, a cell on each line",
              "번호\n학번\n성명\n취미\n1\n30201\n하나\n독서\n2\n30202\n두리\n축구");
    addRoster("a name with a space, between spaces",
              "번호 성명 성별 비고\n1 하나 남\n2 진 솔 여 반장", "하나|진 솔");
    addRoster("a phone number, between spaces",
              "학년 반 성명 연락처\n3 2 하나 010-1234-5678\n3 2 두리");
    addRoster("a gender before the name, between spaces",
              "번호 성별 성명 취미\n1 여 하나 독서\n2 남 두리 축구");
    addRoster("a grade like a row number, a cell on each line",
              "번호\n성명\n학년\n취미\n1\n하나\n3\n독서\n2\n두리\n3\n축구");
    addRoster("columns without a heading", "9\t하나\t남\n10\t두리\t여");
    addRoster("an average", "번호\t이름\t국어\n1\t하나\t80\n2\t두리\t75\n\t평균\t77.5");
    addRoster("a name in the next column", "번호\t성명\n1\t하나\n2\t\t두리");
    addRoster("a name without its number", "번호\t성명\n1\t하나\n두리");
    addRoster("a comma within a column", "번호\t성명\t생일\n1\tHan, Na\t3/1", "Han, Na");
}

} // namespace

class TestNameList : public QObject
{
    Q_OBJECT

private slots:
    void theNamesAloneAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        addLists();
        addTables();
    }

    void theNamesAloneAreRead()
    {
        QFETCH(QString, text);
        QTEST(NameList::read(text).names.join('|'), "names");
    }

    void aTextWithoutANameIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {" ", "7\n10", "번호\t성명\t성별", "번호\n1\n2", "번호\t성명\t성별\n1\t\t여\n2\t\t남"})
            QTest::newRow(text) << text;
    }

    void aTextWithoutANameIsRefused()
    {
        QFETCH(QString, text);
        QCOMPARE(errorFrom<InvalidInput>([&] { NameList::read(text); }), Errors::NoNames);
    }

    void whatWasLeftOutIsNamedTheLikeliestNamesFirst()
    {
        QCOMPARE(NameList::read("번호\t성명\n1\t하나\t두리\n2\t세찌").report(),
                 "2 seated · Left out: 두리, 성명, 번호 and 2 more");
    }

    void noNameIsLostInAnyRoster()
    {
        QRandomGenerator random(39);
        for (int round = 0; round < 2000; ++round) {
            QStringList names = {"강도율", "남시아",    "여준서", "계하린", "진 솔", "남궁민",
                                 "반지",   "Mary Jane", "Noah",   "1모둠",  "🐯"};
            std::shuffle(names.begin(), names.end(), random);
            names.resize(random.bounded(2, 9));
            const QString roster = randomRoster(names, random);
            QStringList seated;
            QVERIFY2(!errorFrom<InvalidInput>([&] { seated = NameList::read(roster).names; }),
                     qPrintable(roster));
            seated.removeIf([&](const QString &name) { return !names.contains(name); });
            QVERIFY2(seated == names, qPrintable(roster));
        }
    }
};

REGISTER_TEST(TestNameList)
#include "tst_namelist.moc"
