#include "app/common/translator.h"
#include "model/text/chat.h"
#include "model/text/sharetext.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

namespace {

QStringList asChatsDeliver(const QString &text)
{
    const auto with = [&](const char *pattern, const char *replacement) {
        return QString(text).replace(QRegularExpression(pattern), replacement);
    };
    const char *emoji = "[🟩💥❗🏁]";
    return {text,
            "[행운 7] [오후 7:02] " + text + " ㅋㅋ 너도 해봐",
            with("\n", " "),
            with("\n", "\r\n> "),
            with(emoji, ":green_square:"),
            with(emoji, "?"),
            with(emoji, ""),
            with(" ", "\u00a0"),
            with("(\\d)", "\u200e\\1"),
            text.normalized(QString::NormalizationForm_D)};
}

/// Unset unless the text holds exactly one result, and that is on the bridge of `code`.
std::optional<Score> scoreIn(const QString &text, BridgeCode code = Input::code("CKAA-B9VY"))
{
    const QList<FriendResult> results = Chat::read(text).results;
    return results.size() == 1 && results.first().code == code
               ? std::optional(results.first().score)
               : std::nullopt;
}

QString textOf(const Match &match)
{
    return shareText(match, {2026, 12, 25}, {});
}

} // namespace

class TestShareText : public QObject
{
    Q_OBJECT

    Translator translator;

private slots:
    void init() { translator.use(Language::Korean); }

    void aDailyWin()
    {
        const Match match = withCommands(testMaker().daily(), "UURUDUUURUDDRUDUUDDDDDDUD");
        QCOMPARE(shareText(match, {2026, 12, 25}, {"민수", 5, "7K2Q"}),
                 "다리 건너기 · 12월 25일의 다리 · 12칸\n"
                 "「민수」(7K2Q) 🏁 4번 만에 성공 · 5일 연속\n"
                 "💥💥❗🏁\n"
                 "불운 2 · 기억 실수 1 · 기억률 90.0% (9/10)\n"
                 "코드: CKAA-B9VY");
    }

    void practiceSaysSoAndAnotherYearIsNamed()
    {
        Match match = wonAfter(testMaker().daily(), 0);
        match.isPractice = true;
        const QString text = shareText(match, {2027, 1, 2}, {});
        QVERIFY(text.startsWith("다리 건너기 · 2026년 12월 25일의 다리 · 12칸 · 연습\n")
                && !text.contains("완벽"));
    }

    void everyTextThatTheGameWritesReadsBack()
    {
        QRandomGenerator random(14);
        const MatchMaker maker = testMaker();
        const QStringList names = {"민수", "3000-00V0", "불운 3", "A15N–M7ZR", "محمد"};
        for (int sample = 0; sample < 400; ++sample) {
            translator.use(sample % 2 == 0 ? Language::Korean : Language::English);
            Match match = sample % 7 == 0 ? maker.daily() : maker.ordinary(random.bounded(3, 21));
            match.isPractice = sample % 11 == 0;
            if (sample % 5 == 0)
                match.party = Party(names).shuffled(sample);
            Referee player{lettersOf(match.game.bridge())};
            while (!player.over()) {
                if (const QChar letter = player.suggest(random); player.play(letter))
                    match.game.play(commandOf(letter));
            }
            const Score score{player.won(), player.attempts, player.luck, player.slips};
            for (const QString &text : asChatsDeliver(textOf(match))) {
                QCOMPARE(Input::code(text), *match.code);
                QVERIFY2(
                    scoreIn(text, *match.code)
                        == (match.party || match.isPractice ? std::nullopt : std::optional(score)),
                    qPrintable(text));
            }
        }
    }

    void theFirstReleasesTextsRead()
    {
        for (const char *text :
             {"다리 건너기 · 오늘의 다리 2026-12-25 · 12칸\n🏁 4번 만에 성공\n건넌 칸: 1 → 4 → 2 → "
              "12\n운 2 · 기억 실수 1\n코드: CKAA-B9VY",
              "Bridge Crossing · 12 columns\n🏁 Crossed on attempt 4\nColumns crossed: 1 → 4 → 2 → "
              "12\nLuck 2 · Slips 1\nCode: CKAA-B9VY"}) {
            for (const QString &delivered : asChatsDeliver(text))
                QVERIFY2(scoreIn(delivered) == (Score{true, 4, 2, 1}), qPrintable(delivered));
        }
        QCOMPARE(scoreIn("💥 2번 시도 후 종료\n운 1 · 기억 실수 1\n코드: CKAA-B9VY"),
                 (Score{false, 2, 1, 1}));
    }

    void anythingDoubtfulIsNoResult_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"", "4번 만에 성공", "5번 만에 성공 불운 2 기억 실수 1",
              "2번 만에 성공 불운 0 기억 실수 1", "14번 만에 성공 불운 13 기억 실수 0",
              "4번 만에 성공 불운 2 기억 실수 1 기억 실수 1", "4번 만에 성공 불운 2 기억 실수 1.5",
              "1,004번 만에 성공 불운 2 기억 실수 1", "10칸 4번 만에 성공 불운 2 기억 실수 1",
              "4번 만에 성공 3번 도전 후 포기 불운 2 기억 실수 1",
              "4294967300번 만에 성공 불운 2 기억 실수 1"})
            QTest::newRow(text) << text;
    }

    void anythingDoubtfulIsNoResult()
    {
        QFETCH(QString, text);
        QCOMPARE(scoreIn(text + "\n코드: CKAA-B9VY"), std::nullopt);
    }

    void mirroredGamesReadTheSame()
    {
        QCOMPARE(textOf({{}, played("UDD", "UURUDUQ")}), textOf({{}, played("DUU", "DDRDUDQ")}));
        // For a player who always guesses U, the places of the falls would be the answer.
        QCOMPARE(textOf({{}, played("DUUDU", "URDUUURDUUDU")}),
                 textOf({{}, played("UDDUU", "UURUDURUDDUU")}));
    }

    void staysShortAfterAHundredAttemptsAndKeepsItsCode()
    {
        const Match match = withCommands(testMaker().daily(), QString("DR").repeated(99) + "DQ");
        for (const Language language : {Language::Korean, Language::English}) {
            translator.use(language);
            const QString text = textOf(match);
            QCOMPARE_LT(text.size(), 240);
            QVERIFY(text.contains("100"));
            QCOMPARE(text.count("⋯"), 1);
            QCOMPARE(text.count('\n'), 4);
            QCOMPARE(Input::code(text), match.code);
        }
    }

    void aLateGameSaysSoAndKeepsItsOwnTagAndOneAttemptHasNoRate()
    {
        const Match match =
            wonAfter(taggedMaker("8CF1").fromCode(BridgeCode::daily({2026, 12, 20})), 0);
        QCOMPARE(shareText(match, {2026, 12, 25}, {.tag = "7K2Q"}).section('\n', 0, 3),
                 "다리 건너기 · 12월 20일의 다리 · 12칸 · 주간 마감 후\n(8CF1) 🏁 1번 만에 "
                 "성공\n🏁\n불운 0 · 기억 실수 0");
    }

    void aPartySharesItsAchievementss()
    {
        Match match = wonAfter(testMaker().daily(), 1);
        match.party = Party({"가", "나"});
        match.series = {3, {0, 2}};
        QVERIFY(textOf(match).contains("\n3라운드까지: 「나」 3승\n"));
    }
};

REGISTER_TEST(TestShareText)
#include "tst_sharetext.moc"
