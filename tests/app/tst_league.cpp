#include "app/common/translator.h"
#include "model/match/snapshot.h"
#include "model/match/tag.h"
#include "model/text/chat.h"
#include "model/text/rankingtexts.h"
#include "model/text/sharetext.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace {

const QDate leagueMonday(2026, 12, 14);

struct Computer
{
    int player;
    Identity identity;
    int upgradesOn = 0; ///< Until that day of the week, it shares without a tag.
    QList<FriendResult> games = {};
};

/// Two namesakes, one who will change their name, one on two computers, one without a name, and
/// one who upgrades in mid-week.
QList<Computer> groupOfFriends(QRandomGenerator &random)
{
    QList<Computer> computers = {{0, {"민수"}},
                                 {1, {"민수 🔥"}},
                                 {2, {"지영"}},
                                 {3, {"Alex"}},
                                 {3, {"alex"}},
                                 {4, {}},
                                 {5, {"하은"}, random.bounded(7)}};
    for (quint32 chance = random.generate() / 2; Computer & computer : computers)
        computer.identity.tag = Tag::draw(chance += random.bounded(1, 1000));
    return computers;
}

Match playedAtRandom(QDate day, const QString &tag, QRandomGenerator &random)
{
    Match match = testMaker().tagging(tag).fromCode(BridgeCode::daily(day));
    const int daysLate = random.bounded(6) == 0 ? random.bounded(9) : 0;
    match.startedAt = testTime().addDays(dateInKorea(testTime()).daysTo(day) + daysLate);
    for (Referee player{lettersOf(match.game.bridge())}; !player.over();) {
        if (const QChar letter = player.suggest(random); player.play(letter))
            match.game.play(commandOf(letter));
    }
    return match;
}

/// Gives the chat's messages.
QStringList playAWeek(QList<Computer> &computers, QRandomGenerator &random, Translator &translator)
{
    QStringList chat;
    const int renamesOn = random.bounded(7);
    for (int day = 0; day < 7; ++day) {
        if (day == renamesOn)
            computers[2].identity.name = "찡찡";
        const Computer *switchedOff = &computers[3 + random.bounded(2)];
        for (Computer &computer : computers) {
            if (&computer == switchedOff || random.bounded(10) < 3)
                continue;
            const QString tag = day < computer.upgradesOn ? QString() : computer.identity.tag;
            const Match match = playedAtRandom(leagueMonday.addDays(day), tag, random);
            computer.games << FriendResult::of(*match.code,
                                               Snapshot::of(match, leagueMonday.addDays(9)));
            translator.use(random.bounded(4) == 0 ? Language::English : Language::Korean);
            chat << shareText(match, leagueMonday.addDays(9), {computer.identity.name});
            if (random.bounded(8) == 0) // Once more, after any upgrade, and through Slack.
                chat << shareText(match, leagueMonday.addDays(9),
                                  {computer.identity.name, 0, computer.identity.tag})
                            .replace("🔥", ":fire:");
        }
    }
    return chat;
}

bool namesakesMet(const QList<Computer> &computers)
{
    const QList<FriendResult> &games = computers[0].games;
    return std::ranges::find_first_of(games, computers[1].games, {}, &FriendResult::code,
                                      &FriendResult::code)
           != games.end();
}

QString figuresOf(int days, const MemoryRate &rate)
{
    return QString("%1 days, %2/%3").arg(days).arg(rate.held).arg(rate.recalls);
}

QStringList figuresIn(const League &league)
{
    QStringList rows;
    for (const League::Member &member : league.members) {
        if (member.hasPlayed)
            rows << figuresOf(member.daysCrossed, member.rate.value());
    }
    rows.sort();
    return rows;
}

/// Added up by who really played.
QStringList trueFigures(const QList<Computer> &computers)
{
    QMap<int, std::pair<int, MemoryRate>> players;
    for (const Computer &computer : computers) {
        for (const FriendResult &game : computer.games) {
            if (game.isLate)
                continue;
            players[computer.player].first += game.score.won ? 1 : 0;
            players[computer.player].second += game.rate().value();
        }
    }
    QStringList rows;
    for (const auto &[days, rate] : std::as_const(players))
        rows << figuresOf(days, rate);
    rows.sort();
    return rows;
}

} // namespace

class TestLeague : public QObject
{
    Q_OBJECT

private slots:
    /// Random weeks, through the real shared text and the real reader.
    void everyComputerHasTheSameTableAndItIsTheTrueOne()
    {
        Translator translator;
        QRandomGenerator random(30);
        int knowable = 0;
        for (int round = 0; round < 150; ++round) {
            QList<Computer> computers = groupOfFriends(random);
            QStringList chat = playAWeek(computers, random, translator);
            translator.use(Language::English);
            QStringList tables;
            for (const Computer &computer : std::as_const(computers)) {
                std::shuffle(chat.begin(), chat.end(), random);
                const Results results{.pasted = Chat::read(chat.join('\n')).results,
                                      .own = computer.games,
                                      .me = computer.identity};
                const League league = League::of(leagueMonday, leagueMonday.addDays(9), results);
                tables << RankingTexts::shared(league);
                QVERIFY(Chat::read(tables.last() + "\nCode: CKAA-B9VY").isEmpty());
                if (!namesakesMet(computers))
                    continue;
                QCOMPARE(figuresIn(league), trueFigures(computers));
                ++knowable;
            }
            QVERIFY2(tables.count(tables.first()) == tables.size(),
                     qPrintable(tables.join("\n\n")));
        }
        QCOMPARE_GT(knowable, 600);
    }
};

REGISTER_TEST(TestLeague)
#include "tst_league.moc"
