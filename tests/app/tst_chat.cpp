#include "app/common/translator.h"
#include "model/text/chat.h"
#include "model/text/sharetext.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace {

const QString counts = "3번 만에 성공\n불운 1 · 기억 실수 1\n";
const QString oldResult = "다리 건너기 · 10칸\n🏁 " + counts + "🟩💥\n❗\n코드: A15N-M7ZR";

QString anyOf(QRandomGenerator &random, const QStringList &choices)
{
    return choices.at(random.bounded(choices.size()));
}

/// What chats do to a message. None of it touches a name.
QString mangled(QString text, QRandomGenerator &random)
{
    static const QList<std::pair<QString, QString>> habits = {
        {"\n", " "},
        {"\n", ""},
        {"\n", "\r\n> "},
        {"[💥❗🏁]", ":boom:"},
        {"[💥❗🏁]", ""},
        {" · ", "\u00a0·\u00a0"},
        {"(\\d+)(번 만에|\\))", "||\\1||\\2"},
        {"(불운|Slips) (\\d+)", "\\1 **\\2**"},
        {"(코드|Code): ", "\\1: \u200e"}};
    for (const auto &[pattern, replacement] : habits) {
        if (random.bounded(4) == 0)
            text.replace(QRegularExpression(pattern), replacement);
    }
    return random.bounded(5) == 0 ? text.normalized(QString::NormalizationForm_D) : text;
}

struct Sample
{
    QString text;
    QList<FriendResult> results;
    QList<FriendResult> leftOut;
};

Sample randomChat(QRandomGenerator &random, Translator &translator)
{
    const QStringList names = {"",     "민수",  "정우승", "연습 중", "기억 실수 3",
                               "Code", "<b>%1", "🐯",      "محمد",    "a_b*c"};
    const QStringList chatter = {"",
                                 "[정우승] [오후 9:12] ",
                                 "연습 좀 해\n",
                                 "우승: 나\n",
                                 "1588-0038\n",
                                 "다리 건너기 하자\n",
                                 "불운 7\n",
                                 "코드: 3000-00V0 해 봐\n",
                                 "「메모」 12칸\n",
                                 ":tada:\n3\n"};
    Sample sample;
    for (int message = random.bounded(8); message >= 0; --message) {
        translator.use(random.bounded(3) == 0 ? Language::English : Language::Korean);
        Match match = testMaker().fromCode(BridgeCode(random.bounded(3, 21), random.bounded(1000)));
        match.isPractice = random.bounded(9) == 0;
        if (random.bounded(9) == 0)
            match.party = Party({"가", "나"});
        for (Referee player{lettersOf(match.game.bridge())}; !player.over();) {
            if (const QChar letter = player.suggest(random); player.play(letter))
                match.game.play(commandOf(letter));
        }
        FriendResult result =
            FriendResult::of(*match.code, match.game.score(), match.game.memoryRate());
        result.name = anyOf(random, names);
        result.tag = match.tag = anyOf(random, {"", "7K2Q", "2026", "0E00"});
        sample.text +=
            anyOf(random, chatter) + anyOf(random, chatter)
            + mangled(shareText(match, {2026, 12, 25}, {result.name, random.bounded(9)}), random)
            + '\n';
        if (match.party || match.isPractice)
            sample.leftOut.append(result);
        else
            sample.results.append(result);
    }
    return sample;
}

} // namespace

class TestChat : public QObject
{
    Q_OBJECT

    Translator translator;

private slots:
    void anySetOfResultsReadsBackFromAMangledChat()
    {
        QRandomGenerator random(22);
        for (int round = 0; round < 300; ++round) {
            const Sample sample = randomChat(random, translator);
            const Chat chat = Chat::read(sample.text);
            QVERIFY2(chat.results == sample.results, qPrintable(sample.text));
            QCOMPARE(std::accumulate(chat.leftOut.begin(), chat.leftOut.end(), 0),
                     sample.leftOut.size());
        }
    }

    void aChatThatWasCutNeverGivesAWrongScore()
    {
        QRandomGenerator random(23);
        for (int round = 0; round < 300; ++round) {
            const Sample sample = randomChat(random, translator);
            const qsizetype cut = random.bounded(sample.text.size());
            const QString part = round % 2 == 0 ? sample.text.first(cut) : sample.text.sliced(cut);
            for (const FriendResult &read : Chat::read(part).results) {
                const auto isIt = [&](const FriendResult &sent) {
                    return sent.code == read.code && sent.score == read.score;
                };
                QVERIFY2(std::ranges::any_of(sample.results + sample.leftOut, isIt),
                         qPrintable(part));
            }
        }
    }

    void whatSurroundsAResultDoesNoHarm_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a sender whose name has a word of ours")
            << "[정우승] [오전 8:01] " + oldResult;
        QTest::newRow("a phone number that passes as a code") << oldResult + "\n전화 1588-0038";
        QTest::newRow("a count of reactions") << oldResult + "\n:clap:\n3";
        QTest::newRow("a spoiler mark") << QString(oldResult).replace("3번", "||3||번");
        QTest::newRow("no title") << counts + "코드: A15N-M7ZR";
        QTest::newRow("a copied ranking before a result without a title")
            << "다리 건너기 · 순위\n1위 「가」(7K2Q) 7일 중 2일 · 97.5%\n" + counts
                   + "코드: A15N-M7ZR";
        QTest::newRow("half an emoji") << QChar(0xd83d) + oldResult;
    }

    void whatSurroundsAResultDoesNoHarm()
    {
        QFETCH(QString, text);
        const Chat chat = Chat::read(text);
        QVERIFY(chat.leftOut.isEmpty());
        QVERIFY(
            (chat.results == QList<FriendResult>{{Input::code("A15N-M7ZR"), {}, {true, 3, 1, 1}}}));
    }

    void whatIsLeftOutHasItsReason_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Chat::Flaw>("flaw");
        const QString win = sharedWin("가", BridgeCode(12, 1), 1);
        using enum Chat::Flaw;
        QTest::newRow("attempts that do not add up")
            << QString(win).replace("7번", "8번") << Impossible;
        QTest::newRow("a rate that hides a slip")
            << QString(win).replace("39/", "40/") << Impossible;
        QTest::newRow("more recalls than steps")
            << QString(win).replace("39/40", "999/1000") << Impossible;
        QTest::newRow("a mistyped code")
            << QString(oldResult).replace("M7ZR", "M7ZS") << Unreadable;
        QTest::newRow("no code") << win.section("코드", 0, 0) << Unreadable;
        QTest::newRow("half a name") << QString(win).remove("「") << Unreadable;
        for (const char *day : {"12월 21일의 다리", "2025년 12월 25일의 다리", "Bridge of Nov 25",
                                "오늘의 다리 2026-12-24"})
            QTest::newRow(day)
                << sharedWin("가", BridgeCode::daily({2026, 12, 25}), 1).replace("12칸", day)
                << OtherDay;
        QTest::newRow("practice") << QString(win).replace("12칸", "12칸 · 연습") << Practice;
    }

    void whatIsLeftOutHasItsReason()
    {
        QFETCH(QString, text);
        QFETCH(Chat::Flaw, flaw);
        const Chat chat = Chat::read(text);
        QVERIFY(chat.results.isEmpty());
        QVERIFY((chat.leftOut == QMap<Chat::Flaw, int>{{flaw, 1}}));
    }

    void theLimitIsTwoMillionCharacters()
    {
        const QString full = oldResult.rightJustified(Chat::longestText, u'ㅋ');
        QCOMPARE(Chat::read(full).results.size(), 1);
        QCOMPARE(errorFrom<InvalidInput>([&] { Chat::read(full + ' '); }), Errors::LongChat);
    }

    void aNameSurvivesWhatChatsDoToIt_data()
    {
        QTest::addColumn<QString>("delivered");
        QTest::addColumn<QString>("name");
        QTest::newRow("wrapped") << "Mary\nJane"
                                 << "Mary Jane";
        QTest::newRow("wrapped in a quote") << "Mary\r\n> Jane"
                                            << "Mary Jane";
        QTest::newRow("a long shortcode") << "지우:smiling_face_with_3_hearts:"
                                          << "지우";
        for (const char *shortcode : {":불:", ":v:", ":하트_3개가_있는_웃는_얼굴:"})
            QTest::newRow(shortcode)
                << "가나다라마바사" + QString(shortcode).repeated(13) << "가나다라마바사";
        QTest::newRow("made too long") << "지우(하트가 세 개 있는 웃는 얼굴 이모티콘)"
                                       << "지우(하트가 세 개 있는 웃는 얼굴";
        QTest::newRow("a shortcode alone") << ":tiger:"
                                           << ":tiger:";
    }

    void aNameSurvivesWhatChatsDoToIt()
    {
        QFETCH(QString, delivered);
        const Chat chat =
            Chat::read(sharedWin("@", BridgeCode(12, 1), 1, "7K2Q").replace("@", delivered));
        QCOMPARE(chat.results.size(), 1);
        QTEST(chat.results.first().name, "name");
        QCOMPARE(chat.results.first().tag, "7K2Q");
    }
};

REGISTER_TEST(TestChat)
#include "tst_chat.moc"
