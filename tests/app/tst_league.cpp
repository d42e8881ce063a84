#include "app/common/settings.h"
#include "app/common/translator.h"
#include "model/match/snapshot.h"
#include "model/match/tag.h"
#include "model/text/chat.h"
#include "model/text/rankingtexts.h"
#include "model/text/sharetext.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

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

/// Without `daysLate`, one game in six is played up to eight days late.
Match playedAtRandom(QDate day, const QString &tag, QRandomGenerator &random,
                     std::optional<int> daysLate = {})
{
    Match match = taggedMaker(tag).fromCode(BridgeCode::daily(day));
    if (!daysLate)
        daysLate = random.bounded(6) == 0 ? random.bounded(9) : 0;
    match.startedAt = testTime().addDays(dateInKorea(testTime()).daysTo(day) + *daysLate);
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
    const auto meet = [](const FriendResult &one, const FriendResult &other) {
        return one.code == other.code && !one.isAfterItsWeek && !other.isAfterItsWeek;
    };
    return std::ranges::find_first_of(games, computers[1].games, meet) != games.end();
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
            if (game.isAfterItsWeek)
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

enum class Lab { Copied, Wiped };

/// Six pupils play in a lab, and now and then at home instead. Each entry is a pupil's games.
QStringList playAWeekInALab(Lab lab, QList<Computer> &pupils, QRandomGenerator &random)
{
    quint32 tags = random.generate() / 2;
    const QString disk = Tag::draw(tags++);
    for (const char *name : {"가", "나", "다", "라", "마", "바"})
        pupils.append({static_cast<int>(pupils.size()), {name, disk}});
    const quint32 homes = std::exchange(tags, tags + 6);
    QStringList chat;
    for (int day = 0; day < 7; ++day) {
        for (Computer &pupil : pupils) {
            if (day > 0 && random.bounded(10) < 3)
                continue;
            if (lab == Lab::Wiped)
                pupil.identity.tag = Tag::draw(tags++);
            const bool isAtHome = day > 0 && random.bounded(5) == 0;
            const QString tag = isAtHome ? Tag::draw(homes + pupil.player) : pupil.identity.tag;
            const Match match = playedAtRandom(leagueMonday.addDays(day), tag, random,
                                               day > 0 ? std::nullopt : std::optional(0));
            pupil.games << FriendResult::of(*match.code,
                                            Snapshot::of(match, leagueMonday.addDays(9)));
            chat << shareText(match, leagueMonday.addDays(9), {pupil.identity.name});
        }
    }
    return chat;
}

/// The first computer is a laptop that has another host name every day, and whose player always
/// says that it is them. Beside it play a namesake, who meets them on Monday, and a friend.
QStringList playAWeekOnTheRoad(const QString &name, QList<Computer> &computers, int &questions,
                               QRandomGenerator &random)
{
    const QTemporaryDir folder;
    overwrite(folder.filePath("settings.ini"), "tag=1MMM\n"); // Not left to chance.
    computers = {{0, {name}}, {1, {name, "2AAA"}}, {2, {"지영", "3BBB"}}};
    QStringList chat;
    for (int day = 0; day < 7; ++day) {
        Settings laptop(folder.filePath("settings.ini"), "network-" + QString::number(day));
        questions += laptop.isPlayerInDoubt() ? 1 : 0;
        if (laptop.isPlayerInDoubt())
            laptop.settlePlayer(true);
        if (day == 0) // As the first copy does.
            laptop.setName(name);
        computers[0].identity = laptop.identity();
        for (Computer &computer : computers) {
            if (day > 0 && random.bounded(10) < 3)
                continue;
            const Match match =
                playedAtRandom(leagueMonday.addDays(day), computer.identity.tag, random, 0);
            computer.games << FriendResult::ofOwn(match).value();
            chat << shareText(match, leagueMonday.addDays(9), {computer.identity.name});
        }
    }
    return chat;
}

/// As the computer would copy it, after pasting the messages in a random order.
League tableOn(const Computer &computer, QStringList chat, QRandomGenerator &random)
{
    std::shuffle(chat.begin(), chat.end(), random);
    return League::of(leagueMonday, leagueMonday.addDays(9),
                      {Chat::read(chat.join('\n')).results, computer.games, computer.identity});
}

/// Under the names and tags of those who played, in any combination.
QStringList lateGamesOf(const QList<Computer> &computers, QRandomGenerator &random)
{
    const auto anyone = [&] { return computers.at(random.bounded(computers.size())).identity; };
    QStringList chat;
    for (int game = 0; game < 8; ++game) {
        const Match match =
            playedAtRandom(leagueMonday.addDays(random.bounded(7)), anyone().tag, random, 7);
        chat << shareText(match, leagueMonday.addDays(9), {anyone().name});
    }
    return chat;
}

/// The player's games, begun under any of three tags, and a chat in which each has been posted
/// under any name, twice or not at all, among classmates who use those tags and names too.
Results muddledWeek(QRandomGenerator &random)
{
    const QStringList tags = {"1AAA", "2BBB", "3CCC", {}};
    const QStringList names = {"민수", "선생님", "지영", {}};
    const auto any = [&](const QStringList &list) { return list.at(random.bounded(list.size())); };
    Results results{.me = {any(names), tags.first()}};
    const auto post = [&](const Match &match) {
        results.pasted +=
            Chat::read(shareText(match, leagueMonday.addDays(9), {any(names), 0, any(tags)}))
                .results;
    };
    for (int day = 0; day < 7; ++day) {
        const Match mine = playedAtRandom(leagueMonday.addDays(day), any(tags), random);
        if (random.bounded(4) > 0)
            results.own << FriendResult::of(*mine.code,
                                            Snapshot::of(mine, leagueMonday.addDays(9)));
        // A text under another name is the player's repost or a twin's, as the rest suggests.
        for (int posts = random.bounded(3); posts > 0; --posts)
            post(mine);
        for (int classmates = random.bounded(3); classmates > 0; --classmates)
            post(playedAtRandom(leagueMonday.addDays(day), any(tags), random));
    }
    return results;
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
            const QStringList chat = playAWeek(computers, random, translator);
            translator.use(Language::English);
            QStringList tables;
            for (const Computer &computer : std::as_const(computers)) {
                const League league = tableOn(computer, chat, random);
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

    void aSchoolLabHasOneTrueTable_data()
    {
        QTest::addColumn<bool>("isWiped");
        QTest::newRow("copied from one disk") << false;
        QTest::newRow("wiped every night") << true;
    }

    void aSchoolLabHasOneTrueTable()
    {
        QFETCH(bool, isWiped);
        QRandomGenerator random(38);
        for (int round = 0; round < 25; ++round) {
            QList<Computer> pupils;
            const QStringList chat =
                playAWeekInALab(isWiped ? Lab::Wiped : Lab::Copied, pupils, random);
            const QString outsiders = RankingTexts::shared(tableOn({}, chat, random));
            for (const Computer &pupil : std::as_const(pupils)) {
                const League league = tableOn(pupil, chat, random);
                QCOMPARE(figuresIn(league), trueFigures(pupils));
                QCOMPARE(RankingTexts::shared(league), outsiders);
                QCOMPARE(league.me().person.name, pupil.identity.name);
            }
        }
    }

    void aLaptopOnANewNetworkEveryDayIsOneRow_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("named") << "김민준";
        QTest::newRow("nameless") << "";
    }

    void aLaptopOnANewNetworkEveryDayIsOneRow()
    {
        QFETCH(QString, name);
        QRandomGenerator random(50);
        for (int round = 0; round < 12; ++round) {
            QList<Computer> computers;
            int questions = 0;
            const QStringList chat = playAWeekOnTheRoad(name, computers, questions, random);
            QCOMPARE(questions, 1);
            const QString outsiders = RankingTexts::shared(tableOn({}, chat, random));
            for (const Computer &computer : std::as_const(computers)) {
                const League league = tableOn(computer, chat, random);
                QCOMPARE(figuresIn(league), trueFigures(computers));
                QCOMPARE(RankingTexts::shared(league), outsiders);
                QCOMPARE(league.me().person.results.size(), computer.games.size());
            }
        }
    }

    void thePlayerIsOneRowWithAllOfTheirGames()
    {
        QRandomGenerator random(46);
        for (int round = 0; round < 400; ++round) {
            const Results results = muddledWeek(random);
            const QList<Person> people = whoIsWho(results);
            QCOMPARE(std::ranges::count_if(people, &Person::isMe), 1);
            const Person &me = *std::ranges::find_if(people, &Person::isMe);
            for (const FriendResult &game : results.own) {
                const auto shown = me.results.constFind(game.code.toString());
                QVERIFY(shown != me.results.cend());
                // A late game never replaces a result that came in time.
                QVERIFY(shown->hasFiguresOf(game)
                        || (game.isAfterItsWeek && !shown->isAfterItsWeek));
            }
        }
    }

    void noLateResultChangesAPlaceOrAChampion()
    {
        Translator translator;
        QRandomGenerator random(39);
        for (int round = 0; round < 45; ++round) {
            QList<Computer> computers = round % 3 == 0 ? groupOfFriends(random) : QList<Computer>();
            const QStringList chat =
                round % 3 == 0
                    ? playAWeek(computers, random, translator)
                    : playAWeekInALab(round % 3 == 1 ? Lab::Copied : Lab::Wiped, computers, random);
            const Computer &computer = computers.at(random.bounded(computers.size()));
            const QString before = RankingTexts::shared(tableOn(computer, chat, random));
            QCOMPARE(RankingTexts::shared(
                         tableOn(computer, chat + lateGamesOf(computers, random), random)),
                     before);
        }
    }
};

REGISTER_TEST(TestLeague)
#include "tst_league.moc"
