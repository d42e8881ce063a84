#include "model/items/rosterpicks.h"
#include "model/text/suggestion.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QSignalSpy>

namespace {

/// Cells parted by |, and rows by a line end.
QString spelledOut(const Roster &roster)
{
    QStringList rows;
    for (const QStringList &row : roster.rows)
        rows << row.join('|');
    return rows.join('\n');
}

struct Picker
{
    explicit Picker(const QString &text, const Turns &turns = {})
        : cells(turns)
    {
        picks.setRoster(Roster::split(text));
    }

    QString picked() const { return picks.names().join('|'); }

    RosterModel cells;
    RosterPicks picks{cells};
};

Turns seated(const QStringList &names, const QList<PartyNames> &partiesToday = {})
{
    Turns turns{.partiesToday = partiesToday};
    turns.seated.add(names);
    return turns;
}

QString suggestedIn(const QString &text, const Turns &turns = {})
{
    return Picker(text, turns).picked();
}

QString onlyLetters(QString text)
{
    return text.remove(QRegularExpression("[^\\pL]|번")); // 번 can be part of a number.
}

} // namespace

class TestRoster : public QObject
{
    Q_OBJECT

private slots:
    void splitting_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char *name, const char *text, const char *cells) {
            QTest::newRow(name) << text << cells;
        };
        row("line ends", "\ufeff가\r\n\r\n나\r다\u2028라\n", "가\n나\n다\n라");
        row("signs", "가, 나;다/라|마: 바(사)，아", "가|나|다|라|마|바|사|아");
        row("tabs before signs", "가, 나\t다(라)", "가, 나|다(라)");
        row("quotes", "\"Han, Na\" , \"a \"\"b\"\"\nc\",d", "Han, Na|a \"b\" c|d");
        row("a quote that never closes", "\"가, 나\n다", "\"가|나\n다");
        row("ditto marks", "가\t합창\n나\t\"\n다\t\" \n라\t\"", "가|합창\n나|\"\n다|\"\n라|\"");
        row("times and dates", "오후 4:10:09,3/2,가:1/나", "오후 4:10:09|3/2|가|1|나");
        row("empty rows and columns", "\t가\t\t나\n\t\t\t\n\t\t\t다", "가|나\n|다");
        row("numbers in front", "1. 가\n4번 나\n20301 다\n20302라\n５．마\n3 바",
            "가\n나\n다\n라\n마\n바");
        row("bullets", "- 가\n•나\n① 다\n* 1. 라", "가\n나\n다\n라");
        row("digits of a word", "1모둠\n2학년 4반\n7\n3.5\n---\n4번",
            "1모둠\n2학년 4반\n7\n3.5\n---\n4번");
        row("nothing else goes", "민수 남\n합계\n담임 김", "민수 남\n합계\n담임 김");
        row("decomposed Hangul", "\u1100\u1161,나\u200b", "가|나");
    }

    void splitting()
    {
        QFETCH(QString, text);
        QTEST(spelledOut(Roster::split(text)), "cells");
    }

    void wordsAreSplitAtEverySignAndSpace()
    {
        QCOMPARE(spelledOut(
                     Roster::split("1조 : 가 나\t\t다(반장)\n2조\t\"라 마\"\t바").splitIntoWords()),
                 "1조|가|나||다|반장\n2조|라|마|바");
    }

    void aTextThatCannotBeUsedSaysWhy()
    {
        const auto errorOf = [](const QString &text) {
            return errorFrom<InvalidInput>([&] { return Roster::split(text); });
        };
        QCOMPARE(errorOf(" \n\t"), Errors::NoRoster);
        QCOMPARE(errorOf("1, 2\n---"), Errors::NoWords);
        QCOMPARE(errorOf(QString(Roster::longestText + 1, 'a')), Errors::LongRoster);
        QCOMPARE(errorOf(QString(Roster::longestText, 'a')), std::nullopt);
        QCOMPARE(errorOf(QString("가") + QChar(0xd83d)), std::nullopt);
    }

    void fiveRowsOfAWholeSheetAreReadWhole()
    {
        QString sheet;
        for (const QChar name : QString("가나다라마"))
            sheet += name + QString(16'383, '\t') + "끝\r\n";
        QCOMPARE(spelledOut(Roster::split(sheet)), "가|끝\n나|끝\n다|끝\n라|끝\n마|끝");
    }

    void everyLetterIsInACellThatCanBePicked()
    {
        const QStringList pieces = {"가", "석명렬", "이름", "합계", "Mary", "é",    "🐯",
                                    "1",  "20301",  "번",   ".",    "-",    "•",    " ",
                                    " ",  "\t",     ",",    ";",    "/",    "|",    ":",
                                    "(",  ")",      "\"",   "\"",   "\n",   "\r\n", "\ufeff"};
        QRandomGenerator random(45);
        for (int round = 0; round < 1000; ++round) {
            QString text = "x";
            for (int piece = random.bounded(40); piece > 0; --piece)
                text.prepend(pieces.at(random.bounded(pieces.size())));
            const Roster roster = Roster::split(text);
            RosterModel model({});
            model.setRoster(round % 2 == 0 ? roster : roster.splitIntoWords());
            const QItemSelection all(model.index(0, 0),
                                     model.index(model.rowCount() - 1, model.columnCount() - 1));
            QString cells;
            for (const QModelIndex &selectable : all.indexes())
                cells += model.textOf(selectable);
            QVERIFY2(onlyLetters(cells) == onlyLetters(text), qPrintable(text));
        }
    }

    void oneNameIsTakenAsItIs()
    {
        for (const char *name : {"50 Cent", "Kim(B)", "2", "1. 가", "조장:가"})
            QCOMPARE(Roster::oneNameIn(name), name);
        QCOMPARE(Roster::oneNameIn("\ufeff Mary Jane\r\n"), "Mary Jane");
        for (const char *list :
             {"가 나 다", "가\n나", "가\t나", "가,", "가;나", "가/나", "가|나", " "})
            QCOMPARE(Roster::oneNameIn(list), std::nullopt);
    }

    void aPlainListLeavesNothingToAsk_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isPlain");
        for (const char *text : {"가, 나", "가\n나\n", "1. 가\n2. 나", "가/🐯"})
            QTest::newRow(text) << text << true;
        for (const char *text : {"가, 7", "이름\n가", "가 나\n다", "가: 반장\n", "가(반장),",
                                 "가,나\n다,라", "가 나 다", "3학년\n가", "[1조]\n가"})
            QTest::newRow(text) << text << false;
    }

    void aPlainListLeavesNothingToAsk()
    {
        QFETCH(QString, text);
        QTEST(Suggestion::plainListIn(Roster::split(text)).has_value(), "isPlain");
    }

    void theSuggestion_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *name, const char *text, const char *names) {
            QTest::newRow(name) << text << names;
        };
        row("one row", "이름, 가, 7, 다", "가|다");
        row("a space in the only row", "가 나, 다", "");
        row("under a title", "3학년 2반\n가\n나", "가|나");
        row("beside numbers", "1번\t가\n2번\t나", "가|나");
        row("figures under a heading", "이름\n1모둠\n2모둠", "1모둠|2모둠");
        row("a form's responses",
            "시각,이름\n2026. 3. 2 오후 4:10:09,가\n2026. 3. 3 오후 4:11:09,나", "가|나");
        row("ditto marks", "이름\t부\n가\t합창\n나\t\"\n다\t\"", "가|나|다");
        row("after labels", "- 조장 : 가\n- 조원 : 나, 다", "");
        row("attendance", "7시 : 2명 출석\n- 가, 나", "");
        row("groups with spaces", "1조 : 가 나\n2조 : 다 라", "");
        row("a name like a title", "번호\t성명\t성별\n1\t구하람\t남\n2\t최명렬\t남",
            "구하람|최명렬");
        row("a heading with spaces, and a total", "번호,성 명\n1,가\n2,나\n,합계", "가|나");
        row("roles", "가: 반장\n나: 서기", "");
        row("a department", "20990001\t가\t미술\t1\n20990002\t나\t미술\t2", "");
        row("two blocks of Markdown",
            "| 번호 | 이름 | 번호 | 이름 |\n|---|---|---|---|\n| 01 | 가 | 03 | 다 |\n| 02 | 나 |",
            "가|다|나");
        row("first and last names", "First Name\tLast Name\tID\nAda\tStone\t1\nBo\tReed\t2",
            "Ada|Bo");
        row("more than fit", "a,b,c,d,e,f,g,h,i", "a|b|c|d|e|f|g|h");
    }

    void theSuggestion()
    {
        QFETCH(QString, text);
        QTEST(suggestedIn(text), "names");
    }

    void howARosterWasSavedMakesNoDifference()
    {
        for (const QString roster : {"번호,이름,비고\n1,가,\n2,나,반장\n", "이름\n가\n나\n"}) {
            for (const QString &text :
                 {roster, QString(roster).replace('\n', "\r\n"),
                  QString(roster).replace('\n', '\r'), u'\ufeff' + roster,
                  QString(roster).replace(',', ';'), QString(roster).replace(',', '\t'),
                  "3학년 2반 명단\n\n" + roster})
                QCOMPARE(suggestedIn(text), "가|나");
        }
    }

    void aHeaderPicksAsManyWordsAsFitAndThenLetsThemGo()
    {
        Picker picker("이름,a,b,c,d,e,f,g,h,i,j\n번호,1,2", seated({"a"}));
        RosterPicks &picks = picker.picks;
        const QSignalSpy refusals(&picks, &RosterPicks::overfilled);
        picks.clearSelection();
        picks.pickLine(Qt::Vertical, 0);
        QCOMPARE(refusals.size(), 0);
        picks.select(picker.cells.index(0, 10), RosterPicks::Toggle);
        picks.pickLine(Qt::Horizontal, 10);
        QCOMPARE(picker.picked(), "b|c|d|e|f|g|h|i");
        QCOMPARE(refusals.size(), 2);
        picks.pickLine(Qt::Vertical, 0);
        QCOMPARE(picker.picked(), "");
        picks.pickLine(Qt::Vertical, 1);
        QCOMPARE(picker.picked(), "번호|1|2");
    }

    void splittingIntoWordsKeepsThePicksThatAreStillCells()
    {
        const QString text = "조장: 가, 나 다\n조원: 라, 가";
        Picker picker(text);
        for (const auto &[row, column] : {std::pair(0, 2), {1, 1}, {1, 2}})
            picker.picks.select(picker.cells.index(row, column), RosterPicks::Select);
        picker.picks.setRoster(Roster::split(text).splitIntoWords());
        QCOMPARE(picker.picked(), "라|가");
    }

    void whoHasHadATurnIsNotSuggested_data()
    {
        QTest::addColumn<QStringList>("seats");
        QTest::addColumn<QList<PartyNames>>("parties");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *name, const QStringList &seats,
                            const QList<PartyNames> &parties, const char *names) {
            QTest::newRow(name) << seats << parties << names;
        };
        const QStringList first = {"가", "나"};
        row("seated, but for a namesake", first, {}, "다|가|라");
        row("two rounds of one party", {}, {{first, first}}, "다|가|라");
        row("a namesake in each of two parties", {}, {{first}, {{"다", "가"}}}, "라");
        row("one played, and one is seated", {"가"}, {{first}}, "다|라");
        row("another class", {}, {{{"가", "바", "사"}}}, "가|나|다|가|라");
    }

    void whoHasHadATurnIsNotSuggested()
    {
        QFETCH(QStringList, seats);
        QFETCH(QList<PartyNames>, parties);
        QTEST(suggestedIn("가\n나\n다\n가\n라", seated(seats, parties)), "names");
    }

    void onlyANamesakeIsKnownWithSomethingAddedToTheirName()
    {
        const QString roster = "김민수\n김민수\n이서\n박하";
        const QStringList party = {"김민수", "김민수2", "이서연"};
        QCOMPARE(suggestedIn(roster, seated(party)), "이서|박하");
        QCOMPARE(suggestedIn(roster, seated({}, {{party}})), "이서|박하");
    }

    void theStruckNamesTellWhereTheOthersStand()
    {
        QCOMPARE(suggestedIn("담임\t김\n가\t남\n나\t여\n다\t남", seated({"가"})), "나|다");
        QCOMPARE(suggestedIn("조원: 가, 나, 다, 라\n끝", seated({"가", "나"})), "다|라");
        QCOMPARE(suggestedIn("조원: 가, 나, 다\n조원: 라, 마", seated({"나", "라"})), "");
    }
};

REGISTER_TEST(TestRoster)
#include "tst_roster.moc"
