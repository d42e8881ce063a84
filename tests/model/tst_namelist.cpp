#include "model/rules/errors.h"
#include "model/text/namelist.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace {

QStringList randomNames(QRandomGenerator &random)
{
    QStringList names = {"강도율", "남시아",    "여준서", "계하린", "진 솔", "남궁민",
                         "반지",   "Mary Jane", "Noah",   "1모둠",  "🐯"};
    std::shuffle(names.begin(), names.end(), random);
    return names.first(random.bounded(2, 9));
}

/// The names among numbers, headings, separators, empty cells and further columns.
QString randomRoster(const QStringList &names, const QStringList &separators,
                     QRandomGenerator &random)
{
    const auto oneOf = [&](const QStringList &choices) {
        return choices.at(random.bounded(choices.size()));
    };
    const QString separator = oneOf(separators);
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
    addRoster("commas over lines", "하나, 두리,\n세찌", "하나|두리|세찌");
    addRoster("a title", "3학년 2반 명단\n1. 하나\n2. 두리");
    addRoster("any title above a heading", "우리 반 친구들\n이름\n하나, 두리");
    addRoster("a label", "참석: 하나, 두리");
    addRoster("scores after colons", "하나: 80\n두리: 75");
    addRoster("students' numbers", "30201 하나\n30202두리");
    addRoster("genders in brackets", "하나(여), 두리 (남)");
    addRoster("surnames like genders", "남 하나\n여 두리\n김 남 수", "남 하나|여 두리|김 남 수");
    addRoster("classes as teams", "1반, 2반", "1반|2반");
    addRoster("the teacher plays", "담임쌤, 하나, 담임", "담임쌤|하나|담임");
    addRoster("a total by gender", "하나\n두리\n남 1명 · 여 1명");
    addRoster("a date at the foot", "이름\n하나\n두리\n2026년 12월 31일");
    addRoster("spaces", "하나 두리 세찌", "하나 두리 세찌");
}

void addTables()
{
    addRoster("row numbers", "1\t하나\n2\t두리\n");
    addRoster("a heading among columns", "번호\t성명\t성별\n1\t하나\t여\n2\t두리\t남");
    addRoster("a title above the heading", "3반 명단\nNo,Name\n1,하나\n2,두리");
    addRoster("spaced headings", "번 호\t성 명\t성 별\n1\t하나\t여\n2\t두리\t남");
    addRoster("a total", "번호\t성명\n1\t하나\n2\t두리\n3\t\n\t합계\n계\t남 1, 여 1");
    addRoster("words beside a total", "번호\t성명\n1\t하나\n2\t두리\n합계\t이상 없음");
    addRoster("two blocks", "번호\t성명\t번호\t성명\n1\t하나\t3\t세찌\n2\t두리\t\t",
              "하나|두리|세찌");
    addRoster("a note at the foot", "번호\t성명\n1\t하나\n2\t두리\n담임: 세찌");
    addRoster("an English name beside", "성명\tName\n하나\tHana\n두리\tDuri");
    addRoster("one numbered row", "1\t하나", "하나");
    addRoster("columns without a heading", "9\t하나\t남\n10\t두리\t여");
    addRoster("an average", "번호\t이름\t국어\n1\t하나\t80\n2\t두리\t75\n\t평균\t77.5");
    addRoster("a name in the next column", "번호\t성명\n1\t하나\n2\t\t두리");
    addRoster("a name without its number", "번호\t성명\n1\t하나\n두리");
    addRoster("a comma within a column", "번호\t성명\t생일\n1\tHan, Na\t3/1", "Han, Na");
    addRoster("a table in one line", "번호,성명,취미,1,하나,독서,2,두리,축구");
}

/// A word processor copies a table with a cell on each line: here, each word.
void addCellsOnLines()
{
    const auto add = [](const char *name, QByteArray words, const char *names = "하나|두리") {
        addRoster(QByteArray(name).prepend("on lines: "), words.replace(' ', '\n'), names);
    };
    add("numbered", "번호 성명 취미 1 하나 독서 2 두리 축구 합계 2명");
    add("unnumbered", "성명 성별 하나 여 두리 남");
    add("empty cells", "번호 이름 확인 비고 1 하나   2 두리   ");
    add("two numbers", "번호 학번 성명 취미 1 30201 하나 독서 2 30202 두리 축구");
    add("a grade like a row number", "번호 성명 학년 취미 1 하나 3 독서 2 두리 3 축구");
    add("a class for a number", "반 성명 취미 2 하나 독서 2 두리 축구");
    add("a class in words", "반 번호 성명 취미 햇님반 1 하나 독서 햇님반 2 두리 축구");
    add("gaps in the numbers",
        "번호 성명 연락처 보호자 3 하나 010-12-34 세찌 7 두리 010-56-78 네찌");
    add("genders in English", "Name Gender Hana Female Duri Male", "Hana|Duri");
    add("an English name beside", "성명 Name 하나 Hana 두리 Duri");
    add("remarks", "성명 비고 강도율 전학 남시아 부반장", "강도율|남시아");
    add("a figure at the foot", "성명 학년 하나 3학년 두리 3학년 -1-");
    add("two blocks", "번호 성명 번호 성명 1 하나 3 세찌 2 두리", "하나|두리|세찌");
    add("two pages", "번호 성명 취미 1 하나 독서 2 두리 축구 번호 성명 취미 3 세찌 수영",
        "하나|두리|세찌");
    add("one column dropped", "번호 성명 비고 1 하나 2 두리 3 세찌", "하나|두리|세찌");
    add("half the columns dropped", "번호 성명 확인 비고 1 하나 2 두리 3 세찌 4 네찌",
        "하나|두리|세찌|네찌");
    add("dropped, and no numbers", "성명 비고 하나 두리 세찌 네찌", "하나|두리|세찌|네찌");
    add("column by column", "성명 하나 두리 번호 1 2");
}

/// A PDF copies a table with spaces between its cells.
void addCellsBetweenSpaces()
{
    addRoster("spaced headings, and spaces", "번 호 성 명 성 별\n1 하나 여\n2 두리 남");
    addRoster("a name with a space", "번호 성명 성별 비고\n1 하나 남\n2 진 솔 여 반장",
              "하나|진 솔");
    addRoster("an English name with a space", "번호 성명 비고\n1 하나\n2 Mary Jane",
              "하나|Mary Jane");
    addRoster("a missing phone number", "학년 반 성명 연락처\n3 2 하나 010-1234-5678\n3 2 두리");
    addRoster("a gender before the name", "번호 성별 성명 취미\n1 여 하나 독서\n2 남 두리 축구");
    addRoster("a missing remark", "번호 성명 반 비고\n1 하나 2 전학\n2 두리 2");
    addRoster("a remark of two words", "성명 비고\n하나 학급 회장\n두리");
    addRoster("a grade in words", "학년 반 성명 비고\n3학년 2반 하나\n3학년 2반 두리");
    addRoster("genders as letters", "성명 성별\n하나 F\n두리 M");
    addRoster("blocks of two lengths", "번호 성명 번호 성명\n1 하나 3 세찌\n2 두리",
              "하나|두리|세찌");
    addRoster("a spaced heading beside others",
              "번호 성 명 Name 취미\n1 하나 Hana 독서\n2 두리 Duri 축구");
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
        addCellsOnLines();
        addCellsBetweenSpaces();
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
            const QStringList names = randomNames(random);
            const QString roster =
                randomRoster(names, {"\t", ",", ", ", ";", " / ", "\n", "\r\n"}, random);
            QStringList seated;
            QVERIFY2(!errorFrom<InvalidInput>([&] { seated = NameList::read(roster).names; }),
                     qPrintable(roster));
            seated.removeIf([&](const QString &name) { return !names.contains(name); });
            QVERIFY2(seated == names, qPrintable(roster));
        }
    }

    /// A PDF keeps no empty cell, so its text may have two readings.
    void noNameIsLostInSilenceWhereEmptyCellsWereDropped()
    {
        QRandomGenerator random(14);
        for (int round = 0; round < 2000; ++round) {
            const QStringList names = randomNames(random);
            const QString roster =
                randomRoster(names, {" ", "\n"}, random).split('\n', Qt::SkipEmptyParts).join('\n');
            NameList list;
            QVERIFY2(!errorFrom<InvalidInput>([&] { list = NameList::read(roster); }),
                     qPrintable(roster));
            const QString accountedFor = (list.names + list.leftOut).join('|');
            for (const QString &name : names)
                QVERIFY2(accountedFor.contains(name), qPrintable(roster));
        }
    }
};

REGISTER_TEST(TestNameList)
#include "tst_namelist.moc"
