#include "app/common/translator.h"
#include "model/sharetext.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestShareText : public QObject
{
    Q_OBJECT

    Translator translator;

private slots:
    void init() { translator.use(Language::Korean); }

    void aDailyWin()
    {
        QCOMPARE(shareText(withCommands(testMaker().daily(), "UURDRUDUUDDDDDDUD")),
                 "다리 건너기 · 오늘의 다리 2026-12-25 · 12칸\n"
                 "🏁 3번 만에 성공\n"
                 "건넌 칸: 1 → 0 → 12\n"
                 "불운 1 · 기억 실수 1\n"
                 "코드: CKAA-B9VY");
    }

    void mirroredGamesReadTheSame()
    {
        QCOMPARE(shareText({{}, played("UDD", "UURUDUQ")}),
                 shareText({{}, played("DUU", "DDRDUDQ")}));
    }

    void staysShortAfterAHundredAttemptsAndKeepsItsCode()
    {
        const Match match = withCommands(testMaker().daily(), QString("DR").repeated(99) + "DQ");
        for (const Language language : {Language::Korean, Language::English}) {
            translator.use(language);
            const QString text = shareText(match);
            QCOMPARE_LT(text.size(), 240);
            QVERIFY(text.contains("100"));
            QCOMPARE(BridgeCode::parse(text), match.code);
        }
    }
};

REGISTER_TEST(TestShareText)
#include "tst_sharetext.moc"
