#include "model/items/rostermodel.h"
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

QString suggestedIn(const QString &text)
{
    RosterModel model(8);
    model.setRoster(Roster::split(text), {});
    return model.picked().join('|');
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
            RosterModel model(1000);
            model.setRoster(round % 2 == 0 ? roster : roster.splitIntoWords(), {});
            model.letAllGo();
            for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell)
                model.toggle(model.index(cell / model.columnCount(), cell % model.columnCount()));
            QVERIFY2(onlyLetters(model.picked().join("")) == onlyLetters(text), qPrintable(text));
        }
    }

    void aPlainListLeavesNothingToAsk_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isPlain");
        for (const char *text :
             {"가, 나", "가\n나\n", "1. 가\n2. 나", "1모둠/🐯", "Mary Jane", "(가)"})
            QTest::newRow(text) << text << true;
        for (const char *text :
             {"가, 7", "이름\n가", "가 나\n다", "가: 반장", "가(반장)", "가,나\n다,라", "가 나 다"})
            QTest::newRow(text) << text << false;
    }

    void aPlainListLeavesNothingToAsk()
    {
        QFETCH(QString, text);
        QTEST(Suggestion::plainListIn(Roster::split(text), text).has_value(), "isPlain");
    }

    void theSuggestion_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *name, const char *text, const char *names) {
            QTest::newRow(name) << text << names;
        };
        row("one row", "이름, 가 나, 7, 다", "가 나|다");
        row("a name like a title", "번호\t성명\t성별\n1\t구하람\t남\n2\t최명렬\t남",
            "구하람|최명렬");
        row("a heading with spaces, and a total", "번호,성 명\n1,가\n2,나\n,합계", "가|나");
        row("roles", "가: 반장\n나: 서기", "가|나");
        row("a department", "20990001\t가\t미술\t1\n20990002\t나\t미술\t2", "가|나");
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

    void aHeaderPicksAsManyNamesAsFitAndThenLetsThemGo()
    {
        RosterModel model(2);
        const QSignalSpy refusals(&model, &RosterModel::overfilled);
        model.setRoster(Roster::split("이름\t가\t나\t다\n번호\t1\t2\t3"), {});
        model.letAllGo();
        model.pickLine(Qt::Vertical, 0);
        model.toggle(model.index(0, 3));
        model.pickLine(Qt::Horizontal, 3);
        QCOMPARE(model.picked().join('|'), "가|나");
        QCOMPARE(refusals.size(), 2);
        model.pickLine(Qt::Vertical, 0);
        QCOMPARE(model.picked(), QStringList());
    }

    void whoHasHadASeatIsNotSuggestedButTheirNamesakeIs()
    {
        RosterModel model(8);
        model.setRoster(Roster::split("가\n나\n가\n다"), {"가", "나"});
        QCOMPARE(model.picked().join('|'), "가|다");
        QCOMPARE(model.firstPick().row(), 2);
    }
};

REGISTER_TEST(TestRoster)
#include "tst_roster.moc"
