#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"
#include "views/friends/namedialog.h"
#include "views/style/scale.h"

#include <QClipboard>
#include <QMessageBox>

namespace {

QString winInDecember(int day, const QString &name, int slips, const QString &tag)
{
    return sharedWin(name, BridgeCode::daily({2026, 12, day}), slips, tag);
}

/// One bad luck, and then that many slips.
void crossWithSlips(const TestWindow &game, int slips)
{
    game.trigger("daily");
    const QString lanes = lettersOf(game.match().game.bridge());
    game.type(QString(lanes[0] == 'U' ? "DR" : "UR").repeated(1 + slips) + lanes);
}

QString copiedResult(const TestWindow &game)
{
    game.trigger("copy");
    return QApplication::clipboard()->text() + '\n';
}

/// Into the offer on a result, which copies it again.
QString resultUnderName(const TestWindow &game, const QString &name)
{
    game.paste(name);
    game.press(Qt::Key_Return);
    return QApplication::clipboard()->text() + '\n';
}

/// Six computers, of which only one is on at a time. The first four are copies of one profile, and
/// share a host name too unless they are renamed.
class Classroom
{
public:
    Classroom()
    {
        for (TestWindow &computer : m_computers)
            computer.close();
        Settings(m_computers[0].paths.settings, m_computers[0].hostName).setName("선생님");
        for (int copy = 1; copy < 4; ++copy)
            overwrite(m_computers[copy].paths.settings, contentsOf(m_computers[0].paths.settings));
    }

    void renameHosts()
    {
        for (int number = 0; TestWindow & computer : m_computers)
            computer.hostName = "lab-" + QString::number(++number);
    }

    void onEach(int daysFromMonday, const std::function<void(TestWindow &, int)> &act)
    {
        for (int pupil = 0; TestWindow & computer : m_computers) {
            computer.now = testTime().addDays(daysFromMonday - 4);
            computer.relaunch();
            act(computer, pupil++);
            computer.close();
        }
    }

private:
    std::array<TestWindow, 6> m_computers;
};

} // namespace

/// The league where computers are copied, wiped, shared or left on overnight.
class TestSchoolLab : public QObject
{
    Q_OBJECT

private slots:
    void fourCopiesOfOneProfileAndTwoFreshOnesAgreeOnAWeek()
    {
        const QStringList names = {"강도율", "남시아", "여준서", "계하린", "피서온", "진솔"};
        Classroom classroom;
        QString chat;
        classroom.onEach(0, [&](TestWindow &game, int pupil) {
            crossWithSlips(game, pupil);
            chat += copiedResult(game);
            QVERIFY(game.notices().startsWith(pupil < 4 ? "「선생님」 이름으로" : "이름 없이"));
            if (pupil >= 4)
                chat += resultUnderName(game, names[pupil]);
        });
        QSet<QString> tags;
        classroom.onEach(0, [&, mondays = chat](TestWindow &game, int pupil) {
            game.pasteChat(mondays);
            QCOMPARE(game.notices().contains("꼬리표"), pupil < 4);
            if (pupil < 4)
                chat += resultUnderName(game, names[pupil]);
            QCOMPARE(game.game->settings.name(), names[pupil]);
            tags << game.game->settings.tag();
        });
        QCOMPARE(tags.size(), 6);
        classroom.onEach(6, [&](TestWindow &game, int pupil) {
            crossWithSlips(game, pupil);
            chat += copiedResult(game);
        });
        QSet<QString> tables;
        classroom.onEach(7, [&](TestWindow &game, int pupil) {
            game.pasteChat(chat);
            QCOMPARE(game.text("note"), pupil == 0 ? "챔피언: 나" : "챔피언: 강도율");
            QVERIFY(
                game.rowsOf("weekTable").at(pupil).startsWith(QString("%1 나 ").arg(pupil + 1)));
            game.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            tables << QApplication::clipboard()->text();
        });
        QCOMPARE(tables.size(), 1);
        QCOMPARE(tables.begin()->count("7일 중 2일"), 6);
        QCOMPARE(tables.begin()->count('\n'), 7);
    }

    void copiesUnderTheirOwnHostNamesAgreeOnTheTrueTable()
    {
        const QStringList names = {"강도율", "남시아", "여준서", "계하린", "피서온", "진솔"};
        Classroom classroom;
        classroom.renameHosts();
        QString chat;
        // On Monday everyone has the same figures, and pastes the chat before posting.
        classroom.onEach(0, [&](TestWindow &game, int pupil) {
            QCOMPARE(game.find("otherButton") != nullptr, pupil < 4);
            if (pupil < 4)
                game.click("otherButton");
            crossWithSlips(game, 0);
            if (pupil > 0)
                game.pasteChat(chat);
            QCOMPARE(game.rowsOf("rankingTable").size(), pupil > 0 ? pupil + 1 : 0);
            game.trigger("copy");
            chat += resultUnderName(game, names[pupil]);
        });
        classroom.onEach(2, [&](TestWindow &game, int pupil) {
            crossWithSlips(game, pupil);
            chat += copiedResult(game);
        });
        QVERIFY(!chat.contains("선생님"));
        QSet<QString> tables;
        classroom.onEach(7, [&](TestWindow &game, int pupil) {
            game.pasteChat(chat);
            QVERIFY(
                game.rowsOf("weekTable").at(pupil).startsWith(QString("%1 나 ").arg(pupil + 1)));
            game.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            tables << QApplication::clipboard()->text();
        });
        QCOMPARE(tables.size(), 1);
        QCOMPARE(tables.begin()->count("7일 중 2일"), 6);
        QVERIFY(tables.begin()->contains(
            QRegularExpression(names.join(".*"), QRegularExpression::DotMatchesEverythingOption)));
    }

    void theQuestionComesBeforeAGameAndNoKeyOfTheGameAnswersIt()
    {
        TestWindow game;
        game.game->settings.setName("선생님");
        const QString teachers = game.game->settings.tag();
        game.hostName = "lab-2";
        game.relaunch({.daily = true});
        QVERIFY(game.text("question").contains("「선생님」(" + teachers));
        game.window().move(900, 500);
        QTRY_VERIFY(game.window().geometry().contains(game.front().geometry()));
        QApplication::clipboard()->setText(winInDecember(25, "지영", 1, "2AAA"));
        game.press(Qt::Key_V, Qt::ControlModifier);
        for (const Qt::Key key :
             {Qt::Key_U, Qt::Key_D, Qt::Key_Up, Qt::Key_Down, Qt::Key_Right, Qt::Key_R, Qt::Key_Q,
              Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape})
            game.press(key);
        QVERIFY(game.find("question") && !game.game->controller.match());

        game.front().close();
        QTRY_VERIFY(!game.window().isVisible());
        game.relaunch({.daily = true});
        QCOMPARE(game.game->settings.tag(), teachers);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return})
            game.press(key);
        QVERIFY(game.match().day && game.match().tag != teachers);
    }

    void theTeachersGamesOnACopiedDiskAreNotThePupils()
    {
        TestWindow game;
        game.game->settings.setName("선생님");
        const QString teachers = game.game->settings.tag();
        crossWithSlips(game, 1);
        const QString chat = copiedResult(game);
        game.pasteChat(chat);
        game.now = game.now.addDays(1);
        game.relaunch({.daily = true});
        const QString lanes = lettersOf(game.match().game.bridge());
        game.type(lanes.first(1));

        game.hostName = "lab-2";
        game.relaunch();
        game.click("otherButton");
        game.type(lanes.sliced(1));
        game.trigger("copy");
        QCOMPARE(game.text("ownName"), "");
        const QString pupils = resultUnderName(game, "강도율");
        QVERIFY(!pupils.contains('(' + teachers));
        game.pasteChat(chat + pupils);
        const QStringList rows = game.rowsOf("weekTable");
        QVERIFY(rows.size() == 2 && rows[0].startsWith("1 나 ") && rows[1].startsWith("2 선생님 "));
        QVERIFY(!game.find("unposted"));
        game.pasteChat(winInDecember(25, "지영", 1, "2AAA"));
        QCOMPARE(game.rowsOf("rankingTable").filter("선생님").size(), 1);
    }

    void aLaptopIsAskedOnceAndStaysOneRow_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("named") << "민수";
        QTest::newRow("nameless") << "";
    }

    void aLaptopIsAskedOnceAndStaysOneRow()
    {
        QFETCH(QString, name);
        TestWindow game;
        if (!name.isEmpty())
            game.game->settings.setName(name);
        QString chat;
        for (int day = 0; const char *host : {"home", "cafe", "home", "cafe"}) {
            game.hostName = host;
            game.now = testTime().addDays(day - 4);
            game.relaunch();
            QCOMPARE(game.find("sameButton") != nullptr, day == 1);
            if (day++ == 1)
                game.click("sameButton");
            crossWithSlips(game, 1);
            chat += copiedResult(game);
        }
        game.relaunch();
        game.pasteChat(chat);
        QCOMPARE(game.notices(), "내 결과 4개");
        game.close();
        const TestWindow friends;
        friends.pasteChat(chat);
        QCOMPARE(friends.rowsOf("weekTable").size(), 2);
    }

    void afterAChangeOfHostMyOtherComputersResultIsStillMine()
    {
        TestWindow game;
        game.game->settings.setName("민수");
        game.hostName = "cafe";
        game.relaunch();
        game.click("sameButton");
        game.pasteChat(winInDecember(25, "민수", 1, "2AAA"));
        QVERIFY(!game.game->controller.match());
        QCOMPARE(game.rowsOf("weekTable").size(), 1);
    }

    void afterAnImportThePlayerIsOneRowAndTheirNameIsOffered()
    {
        const ScratchStore exported;
        {
            TestWindow old;
            old.game->settings.setName("민수");
            crossWithSlips(old, 0);
            old.pasteChat(copiedResult(old) + winInDecember(25, "지영", 9, "2AAA"));
            old.now = old.now.addDays(1);
            old.relaunch();
            crossWithSlips(old, 0);
            old.game->records.exportTo(exported.path());
            QTRY_VERIFY(old.notices().contains("친구 결과 1개"));
        }
        TestWindow game;
        game.now = game.now.addDays(3);
        game.relaunch();
        game.game->records.importFrom(exported.path());
        QTRY_VERIFY(game.find<NameDialog>());
        game.settle();
        QCOMPARE(game.text("ownName"), "민수");
        QVERIFY(game.text("intro").startsWith("가져온 기록에서 쓰던"));
        game.press(Qt::Key_Escape);
        game.trigger("lastWeek");
        QCOMPARE(game.rowsOf("weekTable").size(), 2);
        QCOMPARE(game.text("note"), "챔피언: 나");
        QVERIFY(game.text("unposted").startsWith("토요일 결과"));
    }

    void myLabResultIsShownThoughAClassmateWithItsTagHasMetMe()
    {
        TestWindow game;
        game.game->settings.setName("민수");
        game.now = game.now.addDays(-1);
        game.relaunch();
        crossWithSlips(game, 0);
        game.pasteChat(winInDecember(24, "지영", 1, "2AAA"));
        game.now = game.now.addDays(1);
        game.relaunch();
        game.pasteChat(winInDecember(25, "민수", 1, "2AAA"));
        QVERIFY(!game.game->controller.match() && game.notices().contains("97.5%"));
    }

    void aTagThatWasPastedBeforeTheGameIsDrawnAgainWhenItEnds()
    {
        const TestWindow game;
        game.game->settings.setName("선생님");
        const QString copiedTag = game.game->settings.tag();
        game.pasteChat(winInDecember(25, "강도율", 1, copiedTag));
        game.type(lettersOf(game.match().game.bridge()));
        QVERIFY(game.game->settings.tag() != copiedTag);
        QCOMPARE(game.rowsOf("rankingTable").last(), "2 강도율 97.5% 1 5");
        game.trigger("copy");
        QCOMPARE(game.text("ownName"), "선생님");
    }

    void aBridgeThatICrossedElsewhereIsShownAndNotStartedByAPaste()
    {
        const TestWindow game;
        game.game->settings.setName("민수");
        game.pasteChat(winInDecember(25, "민수", 1, "2AAA"));
        QVERIFY(!game.game->controller.match());
        QCOMPARE(game.rowsOf("weekTable"), QStringList{"1 나 – – – – 97.5% 1 97.5%"});
        game.pasteChat(sharedWin("민수", BridgeCode(12, 1), 2, "2AAA"));
        QVERIFY(!game.game->controller.match() && game.notices().contains("95.0%"));
    }

    void startingItByHandAsksOnceWhoseResultThatIs_data()
    {
        QTest::addColumn<bool>("isMine");
        QTest::newRow("mine") << true;
        QTest::newRow("a namesake's") << false;
    }

    void startingItByHandAsksOnceWhoseResultThatIs()
    {
        QFETCH(bool, isMine);
        TestWindow game;
        game.game->settings.setName("민수");
        game.pasteChat(winInDecember(24, "민수", 1, "2AAA") + winInDecember(25, "민수", 1, "2AAA"));
        game.relaunch({.daily = true});
        QVERIFY(game.find("lengthBox"));
        game.answer(isMine ? "내 결과입니다" : "이름이 같은 친구입니다");
        QCOMPARE(game.match().isPractice, isMine);
        game.type(lettersOf(game.match().game.bridge()));
        game.trigger("daily");
        QVERIFY(!game.find<QMessageBox>());
        game.openCode(BridgeCode::daily({2026, 12, 24}).toString());
        QCOMPARE(game.find<QMessageBox>() != nullptr, isMine); // A namesake is known from now on.
    }

    void everyJointChampionIsNamedInTheSmallestWindowAndOnMonday()
    {
        const TestWindow game;
        game.window().resize(Scale::smallestWindow());
        QString chat;
        for (const char *name : {"가", "나나", "다", "라", "마"})
            chat += winInDecember(19, name, 0, {}) + winInDecember(20, name, 0, {});
        game.pasteChat(chat);
        QCOMPARE(game.text("note"), "공동 챔피언: 가, 나나, 다, 라, 마");
        game.pasteChat(chat + winInDecember(21, "바", 0, {}));
        QCOMPARE(game.text("note"), "지난주 공동 챔피언: 가, 나나, 다, 라, 마");
    }

    void anOpenPageFollowsMidnightByItself()
    {
        TestWindow game;
        game.now = QDateTime::fromString("2026-12-27T23:59:59.900+09:00", Qt::ISODateWithMs);
        game.relaunch();
        game.pasteChat(winInDecember(24, "가", 0, {}) + winInDecember(25, "다", 1, {}));
        QCOMPARE(game.text("timeLeft"), "오늘 마감");
        game.now = game.now.addMSecs(100);
        QTRY_COMPARE(game.text("note"), "챔피언: 가");
    }

    void afterASleepMovingThePointerBringsTheNewDay()
    {
        TestWindow game;
        QTest::mouseMove(game.window().windowHandle(), {400, 200});
        game.now = game.now.addDays(1);
        QTest::mouseMove(game.window().windowHandle(), {401, 200});
        QCOMPARE(game.text("dayTitle"), "12월 26일의 다리");
    }

    void afterASleepEarlierInTheDayMidnightStillComesOnTime()
    {
        TestWindow game;
        game.now = QDateTime::fromString("2026-12-25T23:59:59.900+09:00", Qt::ISODateWithMs);
        game.press(Qt::Key_Shift);
        game.now = game.now.addMSecs(100);
        QTRY_COMPARE(game.text("dayTitle"), "12월 26일의 다리");
    }

    void theFirstCopyAfterASleepIsOfTheNewDay()
    {
        TestWindow game;
        game.pasteChat(winInDecember(24, "가", 0, {}) + winInDecember(25, "다", 1, {}));
        game.now = game.now.addDays(3);
        game.click("copyButton");
        QVERIFY(QApplication::clipboard()->text().contains("챔피언: 「가」"));
    }

    void afterAReinstallationTheNameOnMyResultsIsOffered()
    {
        TestWindow game;
        game.game->settings.setName("민수");
        crossWithSlips(game, 1);
        const QString chat = copiedResult(game);
        game.close();
        QVERIFY(QFile::remove(game.paths.settings));
        game.relaunch();
        game.pasteChat(chat);
        game.trigger("copy");
        QCOMPARE(game.text("ownName"), "민수");
    }

    void theNamesDialogSaysThatEarlierResultsGoWithIt()
    {
        const TestWindow game;
        game.trigger("name");
        QVERIFY(game.text("intro").contains("전에 올린 결과"));
    }

    void erasingSaysThatItIsDoneOrThatTheNamesStay()
    {
        TestWindow game;
        game.startParty(3, {"Gang", "Nam"});
        game.game->records.erase();
        game.settle();
        QCOMPARE(game.notices(), "기록을 삭제했습니다.");

        game.close();
        QVERIFY(overwrite(game.paths.settings, "players=Gang, Nam\n"));
        game.relaunch();
        // Permissions do not bind root, but nobody can write to a folder as to a file.
        QVERIFY(QFile::remove(game.paths.settings) && QDir().mkdir(game.paths.settings));
        game.game->records.erase();
        game.settle();
        QCOMPARE(game.notices(), errorText(Errors::PlayersKept));
    }

    void erasingTheRecordsLeavesNobodyElsesName()
    {
        TestWindow game;
        game.close();
        QVERIFY(overwrite(game.paths.settings, "players=Gang, Yeo\n"));
        game.relaunch();
        game.startParty(3, {"Gang", "Nam"});
        game.pasteChat(winInDecember(25, "Yeo", 1, {}));
        game.trigger("records");
        game.trigger("erase");
        QVERIFY(game.find<QMessageBox>()->text().contains("함께 한 사람들의 이름"));
        game.answer("삭제");
        game.close();
        for (const char *name : {"Gang", "Nam", "Yeo"})
            QVERIFY(
                !(contentsOf(game.paths.settings) + contentsOf(game.paths.games)).contains(name));
    }
};

REGISTER_TEST(TestSchoolLab)
#include "tst_schoollab.moc"
