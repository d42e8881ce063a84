#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace {

std::optional<Error> refusal(const QString &text)
{
    return errorFrom<InvalidInput>([&] { Input::code(text); });
}

QStringList slipsOfTheHand(const QString &code)
{
    QStringList typos;
    for (int place = 0; place < code.size(); ++place) {
        for (const QChar wrong : QString("0123456789ABCDEFGHJKMNPQRSTUVWXYZ"))
            typos << QString(code).replace(place, 1, wrong);
        if (place > 0)
            typos << QString(code).replace(place - 1, 2, QString(code[place]) + code[place - 1]);
        typos << QString(code).remove(place, 1) << QString(code).insert(place, code[place]);
    }
    typos.removeAll(code);
    return typos;
}

} // namespace

class TestBridgeCode : public QObject
{
    Q_OBJECT

private slots:
    void theVectorsOfFormatOne_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("lanes");
        QTest::newRow("smallest") << 0 << "3000-00V0"
                                  << "DUU";
        QTest::newRow("ordinary") << 1234567 << "A15N-M7ZR"
                                  << "UUDDUDUDDU";
        QTest::newRow("largest") << 33554431 << "MZZZ-ZZXE"
                                 << "UUUDDDUUUDDUDDUUUDDD";
        QTest::newRow("daily") << 20261225 << "CKAA-B9VY"
                               << "UDUUDDDDDDUD";
    }

    void theVectorsOfFormatOne()
    {
        QFETCH(int, seed);
        QFETCH(QString, code);
        QFETCH(QString, lanes);
        QCOMPARE(BridgeCode(static_cast<int>(lanes.size()), seed).toString(), code);
        QCOMPARE(lettersOf(Input::code(code).bridge()), lanes);
    }

    void readingForgivesHowItWasTyped()
    {
        for (const char *text :
             {"a15n-m7zr", "A15NM7ZR", " A1 5N - M7 ZR\n", "Ａ１５Ｎ－Ｍ７ＺＲ", "AI5N-M7ZR",
              "Al5N–M7ZR", "A15N\u200b-M7\u00adZR", "코드-A15N-M7ZR", "Code-A15N-M7ZR",
              "A15N-M7ZR- 해봐", "ㅁ15ㅜ-ㅡ7ㅋㄱ", "A15N-M7ZRㅋㅋ",
              "2026-12-25 010-1234-5678\n코드:A15N-M7ZR야!"})
            QCOMPARE(Input::code(text).toString(), "A15N-M7ZR");
        QCOMPARE(Input::code("3OoO-00V0").toString(), "3000-00V0");
    }

    void everySingleTypoAndNeighbourSwapIsRefused()
    {
        QRandomGenerator random(5);
        for (int sample = 0; sample < 100; ++sample) {
            const QString code = BridgeCode(random.bounded(3, 21), random.generate()).toString();
            for (QString typo : slipsOfTheHand(QString(code).remove('-'))) {
                QCOMPARE(refusal(typo), Errors::BadCode);
                QCOMPARE(refusal("코드: " + typo.insert(4, '-')), Errors::BadCode);
            }
        }
    }

    void aCodeTypedAsSyllablesNamesTheKey() { QCOMPARE(refusal("참ㅁ-ㅠ9표"), Errors::HangulCode); }

    void partOfALongerNumberIsNoCode()
    {
        QCOMPARE(refusal("ref 77-A15N-M7ZR, A15N-M7ZR-77"), Errors::BadCode);
    }

    void twoCodesAreNotGuessedBetween()
    {
        QCOMPARE(refusal("A15N-M7ZR 3000-00V0"), Errors::SeveralCodes);
        QCOMPARE(refusal("A15N-M7ZR A15N-M7ZR"), std::nullopt);
    }

    void aReservedLengthNeedsANewerVersion() { QCOMPARE(refusal("0000-0000"), Errors::NewerCode); }

    void columnsAreFairAndIndependent()
    {
        // For each pair of columns, the four outcomes are equally likely. The margin is five
        // standard deviations.
        constexpr int samples = 4000;
        QRandomGenerator random(6);
        QHash<int, int> counts;
        for (int sample = 0; sample < samples; ++sample) {
            const QList<Lane> lanes = BridgeCode(20, random.generate()).bridge().safeLanes();
            for (int left = 0; left < 20; ++left) {
                for (int right = 0; right < left; ++right)
                    ++counts[(left * 20 + right) * 4 + int(lanes[left]) * 2 + int(lanes[right])];
            }
        }
        QCOMPARE(counts.size(), 190 * 4);
        for (const int count : std::as_const(counts))
            QCOMPARE_LT(std::abs(count - samples / 4), 137);
    }

    void theDailyBridgeChangesAtMidnightInKorea_data()
    {
        QTest::addColumn<QString>("moment");
        QTest::addColumn<int>("seed");
        QTest::newRow("just before") << "2026-12-24T14:59:59.999Z" << 20261224;
        QTest::newRow("at midnight") << "2026-12-24T15:00:00Z" << 20261225;
        QTest::newRow("in Hawaii") << "2026-12-24T05:00:00-10:00" << 20261225;
        QTest::newRow("in New Zealand") << "2026-12-25T03:59:59+13:00" << 20261224;
    }

    void theDailyBridgeChangesAtMidnightInKorea()
    {
        QFETCH(QString, moment);
        QFETCH(int, seed);
        const MatchMaker maker({},
                               [&] { return QDateTime::fromString(moment, Qt::ISODateWithMs); });
        QCOMPARE(maker.daily().code, BridgeCode(12, seed));
    }

    void everyOrdinaryGameHasTheCodeOfItsBridge()
    {
        const Match match = MatchMaker::system({}).ordinary(20);
        QCOMPARE(Input::code(match.code.value().toString()).bridge(), match.game.bridge());
        QVERIFY(!testMaker("UD").ordinary(20).code);
    }
};

REGISTER_TEST(TestBridgeCode)
#include "tst_bridgecode.moc"
