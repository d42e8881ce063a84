#include "model/match/snapshot.h"
#include "model/text/names.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestParty : public QObject
{
    Q_OBJECT

    const Party trio{{"가", "나", "다"}};

private slots:
    void eachRetryPassesToTheNextSeat()
    {
        QCOMPARE(trio.currentSeat(played("UUU", "")), 0);
        QCOMPARE(trio.currentSeat(played("UUU", "D")), 0);
        QCOMPARE(trio.currentSeat(played("UUU", "DR")), 1);
        QCOMPARE(trio.currentSeat(played("UUU", "DRDRDR")), 0);
    }

    void theResult_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<int>("crossed");
        QTest::addColumn<QList<int>>("falls");
        QTest::newRow("first try") << "UUU" << 0 << QList{0, 0, 0};
        QTest::newRow("second round") << "DRDRDRDRUUU" << 1 << QList{2, 1, 1};
        QTest::newRow("quit") << "DRDQ" << -1 << QList{1, 1, 0};
    }

    void theResult()
    {
        QFETCH(QString, commands);
        const Game game = played("UUU", commands);
        QTEST(trio.seatThatCrossed(game).value_or(-1), "crossed");
        const QList<Seat> seats = Snapshot::of({.id = {}, .game = game, .party = trio}, {}).seats;
        QTEST((QList{seats[0].falls, seats[1].falls, seats[2].falls}), "falls");
    }

    void badListsAreRefused_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<Error>("error");
        QTest::newRow("one") << QStringList{"a"} << Errors::BadPartySize;
        QTest::newRow("nine") << QString("a b c d e f g h i").split(' ') << Errors::BadPartySize;
        QTest::newRow("empty") << QStringList{"a", ""} << Errors::EmptyName;
        QTest::newRow("invisible") << QStringList{"a", " \u3164\u200b"} << Errors::EmptyName;
        QTest::newRow("blank Braille") << QStringList{"a", "\u2800"} << Errors::EmptyName;
        QTest::newRow("Hangul fillers")
            << QStringList{"a", "\u115f\u1160\uffa0\ufe0f"} << Errors::EmptyName;
        QTest::newRow("30,000 marks")
            << QStringList{"b", "a" + QString(30'000, u'\u0301')} << Errors::LongName;
        QTest::newRow("100 marks")
            << QStringList{"b", "a" + QString(100, u'\u0301')} << Errors::LongName;
        QTest::newRow("long") << QStringList{"a", QString(21, u'가')} << Errors::LongName;
        QTest::newRow("repeated") << QStringList{"민수", " 민수 "} << Errors::RepeatedName;
        QTest::newRow("decomposed") << QStringList{"가", "\u1100\u1161"} << Errors::RepeatedName;
    }

    void badListsAreRefused()
    {
        QFETCH(QStringList, names);
        QFETCH(Error, error);
        QCOMPARE(errorFrom<InvalidInput>([&] { return Names::party(names); }), error);
    }

    void aNameThatAnEarlierReleaseStoredStillOpens()
    {
        QCOMPARE(
            Names::storedParty({"\u2800", "a" + QString(30'000, u'\u0301')}).names().last().size(),
            30'001);
    }

    void namesStayAsTyped()
    {
        const QStringList names = {
            "<b>", "a & b", "%1", QString(20, u'가'), QString("👨‍👩‍👧").repeated(20),
            "x",   "y",     "z"};
        QCOMPARE(Names::party(names).names(), names);
    }

    void aPastedLineBreakBecomesASpace()
    {
        QCOMPARE(Names::party({"a\nb", "c"}).names().first(), "a b");
    }

    void everyOrderIsAboutAsLikely()
    {
        const MatchMaker maker = testMaker();
        QMap<QString, int> orders;
        for (int round = 0; round < 1200; ++round)
            ++orders[maker.relay(3, trio).party.value().names().join("")];
        QCOMPARE(orders.size(), 6);
        for (const int count : std::as_const(orders))
            QCOMPARE_LT(std::abs(count - 200), 65);
    }
};

REGISTER_TEST(TestParty)
#include "tst_party.moc"
