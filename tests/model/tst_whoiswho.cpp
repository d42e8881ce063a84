#include "model/friends/ownership.h"
#include "model/records/achievements.h"
#include "model/text/pastereport.h"
#include "model/text/rankingtexts.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace {

const QDate firstMonday(2026, 12, 14);

/// From "name/tag/day/slips", with "/late" after it for a late one, and commas between several.
QList<FriendResult> spelled(const QString &text)
{
    QString chat;
    for (const QString &result : text.split(", ", Qt::SkipEmptyParts)) {
        const QStringList parts = result.split('/');
        chat += sharedWin(parts[0], BridgeCode::daily(firstMonday.addDays(parts[2].toInt())),
                          parts[3].toInt(), parts[1])
                    .replace("칸\n", parts.size() > 4 ? "칸 · 주간 마감 후\n" : "칸\n");
    }
    return Chat::read(chat).results;
}

Results spelledResults(const QString &pasted, const QString &own)
{
    return {.pasted = spelled(pasted), .own = spelled(own), .me = {"me", "1MMM"}};
}

} // namespace

class TestWhoIsWho : public QObject
{
    Q_OBJECT

private slots:
    void theRowsOfAWeek_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char *name, const char *pasted, const char *own,
                            const char *rows) { QTest::newRow(name) << pasted << own << rows; };
        row("namesakes", "a/2AAA/0/0, a/3BBB/0/1", "", "a (2AAA) 1, a (3BBB) 1, Me 0");
        row("a change of name", "a/2AAA/0/0, b/2AAA/1/0, /2AAA/2/0", "", "b 3, Me 0");
        row("a second computer", "Al ex/2AAA/0/0, ａｌｅｘ/3BBB/1/0", "", "ａｌｅｘ 2, Me 0");
        row("emoji and their shortcodes", "민수🔥//0/0, 민수:fire://1/0", "", "민수 2, Me 0");
        row("names of emoji alone", "🐯//0/0, 🦊//1/1", "", "🐯 1, 🦊 1, Me 0");
        row("an upgrade in mid-week", "a//0/0, a/2AAA/0/0, a/2AAA/1/0", "", "a 2, Me 0");
        row("no name", "/2AAA/0/0, //1/0", "", "Friend (2AAA) 1, Me 0");
        row("my copy without a name", "/1MMM/0/1, //0/1", "/1MMM/0/1", "Me 1");
        row("my game outranks its text", "me/1MMM/0/9, a/2AAA/0/5", "/1MMM/0/1", "Me 1, a 1");
        row("my other computer", "me/2AAA/1/0", "/1MMM/0/0", "Me 2");
        row("only my other computer", "me/2AAA/1/0", "", "Me 1");
        row("my old game, shared from there", "me/2AAA/0/1", "//0/1", "Me 1");
        row("an imported game that was not shared", "", "/1MMM/0/0, /2AAA/1/0", "Me 2");
        row("an imported game that was shared, and one that was not", "old/2AAA/0/0",
            "/2AAA/0/0, /2AAA/1/0", "Me 2");
        row("imported games, shared under two names", "old/2AAA/0/0, older/2AAA/0/0, me/1MMM/1/0",
            "/2AAA/0/0, /1MMM/1/0", "Me 2");
        row("my old computer in other hands", "a/2AAA/1/0", "/2AAA/0/1", "a 1, Me 1");
        row("a classmate with my tag and my figures", "a/1MMM/0/0, a/1MMM/1/1",
            "/1MMM/0/2, /1MMM/1/1", "a 2, Me 2");
        row("my late game from another computer", "old/2AAA/1/0/late", "/1MMM/0/0, /2AAA/1/0/late",
            "Me 1");
        row("my namesake", "me/2AAA/0/0", "/1MMM/0/1", "me (2AAA) 1, Me 1");
        row("the lower of two", "a/2AAA/0/0, a/2AAA/0/9, b/3BBB/0/5", "", "b 1, a 1, Me 0");
        row("a late game", "a/2AAA/0/1, b/3BBB/0/2, b/3BBB/1/0/late", "", "a 1, b 1, Me 0");
        row("a copied lab",
            "a/2AAA/0/1, b/2AAA/0/0, c/2AAA/0/2, a/2AAA/1/1, b/2AAA/1/0, c/2AAA/1/2", "",
            "b 2, a 2, c 2, Me 0");
        row("a copied lab, on one of its computers", "a/1MMM/0/0, me/1MMM/0/1, b/1MMM/0/2",
            "/1MMM/0/1", "a 1, Me 1, b 1");
        row("the same, before I have shared", "a/1MMM/0/0", "/1MMM/0/1", "a 1, Me 1");
        row("a copied lab, and play at home", "a/2AAA/0/0, b/2AAA/0/1, b/3BBB/1/0", "",
            "b 2, a 1, Me 0");
        row("a copied lab, one without a name", "a/2AAA/0/0, /2AAA/0/1", "",
            "a 1, Friend (2AAA) 1, Me 0");
        row("shared again without the teacher's name",
            "t/2AAA/0/0, t/2AAA/0/1, a/2AAA/0/0, b/2AAA/0/1", "", "a 1, b 1, Me 0");
        row("shared again under a new name", "a/2AAA/0/0, b/2AAA/0/0, b/2AAA/1/0", "", "b 2, Me 0");
        row("a wiped lab", "a/1AAA/0/0, a/2BBB/1/1, a/3CCC/2/0, a/4DDD/1/2", "",
            "a (4DDD) 3, a (2BBB) 1, Me 0");
        row("a late game on a second computer", "a/2AAA/0/0, a/3BBB/1/0, a/3BBB/0/1/late", "",
            "a 2, Me 0");
        row("a late game never replaces", "a/2AAA/0/0, a/2AAA/0/9/late, b/3BBB/0/1", "",
            "a 1, b 1, Me 0");
        row("a late game renames nobody", "a/2AAA/0/0, b/2AAA/1/0/late", "", "a 1, Me 0");
        row("shortcodes in any script", "민수🔥//0/0, 민수:불://1/0, 민수:v://2/0", "",
            "민수 3, Me 0");
    }

    void theRowsOfAWeek()
    {
        QFETCH(QString, pasted);
        QFETCH(QString, own);
        Results results = spelledResults(pasted, own);
        for (int order = 0; order < 2; ++order) {
            QStringList rows;
            for (const League::Member &member :
                 League::of(firstMonday, firstMonday, results).members)
                rows << RankingTexts::name(member.person) + ' '
                            + QString::number(member.daysCrossed);
            QTEST(rows.join(", "), "rows");
            std::ranges::reverse(results.pasted);
        }
    }

    void aWeekHasAChampionOnceItHasEndedIfTwoPlayed_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<int>("day");
        QTest::addColumn<QString>("line");
        QTest::newRow("on Sunday") << "a/2AAA/0/0" << 6 << "";
        QTest::newRow("on Monday") << "a/2AAA/0/0" << 7 << "Last week's champion: a · You came 2nd";
        QTest::newRow("equals") << "a/2AAA/0/1" << 7 << "Last week's champions: Me, a";
        QTest::newRow("alone") << "" << 7 << "";
        QTest::newRow("alone in time") << "a/2AAA/0/0/late" << 7 << "";
    }

    void aWeekHasAChampionOnceItHasEndedIfTwoPlayed()
    {
        QFETCH(QString, pasted);
        QFETCH(int, day);
        QTEST(RankingTexts::lastWeek(League::of(firstMonday, firstMonday.addDays(day),
                                                spelledResults(pasted, "/1MMM/0/1"))),
              "line");
    }

    void digitsThatNobodySeesDecideNothing()
    {
        const BridgeCode code = BridgeCode::daily(firstMonday);
        const Results results{
            {{code, "a", {true, 21, 12, 8}, 200}, {code, "b", {true, 21, 12, 8}, 201}}};
        QCOMPARE(Ranking::of(results).entries.last().place, 1);
        QCOMPARE(League::of(firstMonday, firstMonday.addDays(7), results).champions().size(), 2);
    }

    void nobodyIsChampionWithoutACrossing()
    {
        const BridgeCode code = BridgeCode::daily(firstMonday);
        const Results results{{{code, "a", {false, 1, 1, 0}}, {code, "b", {false, 2, 1, 1}, 1}}};
        QVERIFY(League::of(firstMonday, firstMonday.addDays(7), results).champions().isEmpty());
    }

    void onlyADifferentResultOnMyOwnBridgeShowsMyTagToBeInUseElsewhere()
    {
        QVERIFY(spelledResults("a/1MMM/0/2", "/1MMM/0/1").isMyTagInUseElsewhere());
        QVERIFY(!spelledResults("a/1MMM/0/1, b/1MMM/1/2, c/2AAA/0/2", "/1MMM/0/1")
                     .isMyTagInUseElsewhere());
        QVERIFY(!spelledResults("me/1MMM/0/2", "/2AAA/0/1").isMyTagInUseElsewhere()); // Imported.
    }

    void aGameIsUnpostedUntilAChatHasHeldIt()
    {
        const QString own = "/1MMM/0/1, /1MMM/1/1, /1MMM/2/1, /1MMM/3/1/late";
        const auto unposted = [&](const char *pasted) {
            return Ownership(spelledResults(pasted, own)).unposted();
        };
        QCOMPARE(unposted("a/2AAA/0/1, me/1MMM/1/2").size(), 3);
        QCOMPARE(unposted("old/1MMM/0/1, /1MMM/1/1"),
                 QList{BridgeCode::daily(firstMonday.addDays(2))});
        QCOMPARE(unposted("me/1MMM/0/1, me//1/1, //2/1").size(), 0);
    }

    void theCrownFollowsTheChampionAndNotTheirNamesake()
    {
        const QList<Person> champions = League::of(firstMonday, firstMonday.addDays(7),
                                                   spelledResults("a/2AAA/0/0, a/3BBB/0/1", ""))
                                            .champions();
        const Ranking next =
            Ranking::of(spelledResults("a/3BBB/7/0, renamed/2AAA/7/1", ""), champions);
        QVERIFY(!next.entries.first().wearsCrown && next.entries.last().wearsCrown);
    }

    void aGameIsLateOnlyFromTheMondayAfterItsDay()
    {
        const auto at = [](const char *time) { return QDateTime::fromString(time, Qt::ISODate); };
        QVERIFY(!isAfterItsWeek(firstMonday, at("2026-12-20T23:59:59+09:00")));
        QVERIFY(isAfterItsWeek(firstMonday.addDays(6), at("2026-12-21T00:00:00+09:00")));
    }

    void aReportCountsWhatWasKeptAndNamesAClash()
    {
        const Results before = spelledResults("a/2AAA/0/0", "/1MMM/0/1");
        const Chat chat{spelledResults("a/2AAA/0/0, b//0/0, b//0/3, c//1/0, //0/1", "").pasted, {}};
        QCOMPARE(PasteReport::of(chat, before).text(),
                 "New results: 2 · Already known: 1 · Your own: 1 · "
                 "Several results on one bridge, so only the lowest counts: b");
    }

    void aWeekHasBothYearsOrNeither()
    {
        QCOMPARE(RankingTexts::week({2026, 12, 28}, {2026, 12, 29}), "Dec 28 to Jan 3");
        QCOMPARE(RankingTexts::week({2026, 12, 28}, {2028, 1, 1}), "Dec 28, 2026 to Jan 3, 2027");
    }
};

REGISTER_TEST(TestWhoIsWho)
#include "tst_whoiswho.moc"
