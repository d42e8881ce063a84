#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/storebrake.h"
#include "tests/support/testwindow.h"
#include "views/widgets/fielderror.h"

#include <QLineEdit>
#include <QSpinBox>

namespace {

/// Those in play, by their numbers, with each one's wins.
QStringList standings(const TestWindow &game)
{
    QStringList players;
    for (const Seat &seat : game.game->controller.snapshot().seats)
        players << seat.name + ' ' + QString::number(seat.wins);
    return players;
}

QStringList winsOnShow(const TestWindow &game)
{
    QStringList wins;
    for (const QLabel *label : game.front().findChildren<QLabel *>("wins"))
        wins << label->text();
    return wins;
}

/// The first seat wins a round, on a bridge of U. Each letter is a player, and they sit in that
/// order.
void playARound(const TestWindow &game, const QString &letters)
{
    Match match = game.maker.ordinary(3);
    match.party = Party(letters.split("", Qt::SkipEmptyParts));
    game.game->controller.open(match);
    game.settle();
    game.type("UUU");
}

QWidget *partOfSeat(const TestWindow &game, const char *part, int seat)
{
    return game.front().findChildren<QWidget *>(part).at(seat);
}

void removeSeat(const TestWindow &game, int seat)
{
    game.click(partOfSeat(game, "removeButton", seat), {10, 10});
}

QSpinBox *partyLength(const TestWindow &game)
{
    return game.front().findChild<QSpinBox *>();
}

bool isErrorBy(const TestWindow &game, int seat)
{
    const auto *error = game.find<FieldError>();
    return error && error->text().startsWith("[ERROR] ")
           && game.placeOf(error).intersects(game.placeOf(partOfSeat(game, "nameEdit", seat)));
}

} // namespace

class TestPartySeats : public QObject
{
    Q_OBJECT

private slots:
    void aLatecomerTakesTheFirstEmptySeat_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("leaving");
        QTest::newRow("on the result") << "UUU"
                                       << "";
        QTest::newRow("in mid-round") << "U"
                                      << "";
        QTest::newRow("after a new game") << "UUU"
                                          << "newGame";
        QTest::newRow("after a daily") << "U"
                                       << "daily";
    }

    void aLatecomerTakesTheFirstEmptySeat()
    {
        QFETCH(QString, keys);
        QFETCH(QString, leaving);
        TestWindow game("U");
        playARound(game, "abcdef");
        game.trigger("again");
        game.type(keys);
        const QStringList before = standings(game);
        if (!leaving.isEmpty()) {
            game.trigger(leaving);
            game.relaunch();
        }
        game.trigger("party");
        QCOMPARE(winsOnShow(game).first(), "1승");
        QCOMPARE(game.text("outlook").contains("다시 시작"), keys == "U");
        game.type("late");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game), before + QStringList("late 0"));
        QCOMPARE(game.match().series.round, keys == "U" ? 2 : 3);
        QCOMPARE(historyIn(Archive(game.paths.games)).size(), game.match().series.round);
    }

    void aSwapTakesTheEmptiedSeatAndNoWins()
    {
        const TestWindow game("U");
        playARound(game, "abcdefgh");
        game.click("playersButton");
        removeSeat(game, 0);
        game.type("a");
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game).join(""), "a 0b 0c 0d 0e 0f 0g 0h 0");
    }

    void mendingANameKeepsItsSeatAndItsWins()
    {
        const TestWindow game("U");
        playARound(game, "abc");
        game.trigger("party");
        partOfSeat(game, "nameEdit", 0)->setFocus();
        game.press(Qt::Key_Delete);
        game.type("ann");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game), (QStringList{"ann 1", "b 0", "c 0"}));
    }

    void aNamesakeInTheNextPartyInheritsNothing()
    {
        const TestWindow game("U");
        playARound(game, "abc");
        game.trigger("party");
        game.click("emptyAllButton");
        game.pasteChat("a, x, y");
        QVERIFY(game.text("outlook").contains("무작위"));
        game.press(Qt::Key_Return);
        QCOMPARE(game.match().series, Series());
    }

    void cancelChangesNothing()
    {
        const TestWindow game("U");
        playARound(game, "abc");
        game.trigger("party");
        game.click("emptyAllButton");
        game.press(Qt::Key_Escape);
        game.trigger("party");
        QCOMPARE(game.seats().join("") + winsOnShow(game).join(""), "abc1승");
    }

    void pastesAndTypingOnlyAdd()
    {
        const TestWindow game;
        game.trigger("party");
        game.pasteChat("a, b");
        partOfSeat(game, "nameEdit", 0)->setFocus();
        game.pasteChat("c\r\nd\r\n");
        for (const char *name : {"50 Cent", "Kim(B)"}) {
            game.pasteChat(name);
            game.press(Qt::Key_Return);
        }
        game.find("emptyAllButton")->setFocus();
        game.pasteChat("2");
        game.find("emptyAllButton")->setFocus();
        game.type("zoe");
        QCOMPARE(game.seats().join('|'), "a|b|c|d|50 Cent|Kim(B)|2|zoe");
    }

    void tabSelectsNoNameForTheNextLetterToReplace()
    {
        const TestWindow game;
        game.trigger("party");
        game.pasteChat("a, b");
        game.press(Qt::Key_Backtab);
        game.press(Qt::Key_Backtab);
        game.type("o");
        QCOMPARE(game.seats().join(' '), "a bo");
    }

    void aLongNameShowsItsStartOnceItIsEntered()
    {
        const TestWindow game;
        game.trigger("party");
        game.pasteChat(QString(Party::maxNameLength, u'가'));
        game.press(Qt::Key_Return);
        QCOMPARE(game.find<QLineEdit>("nameEdit")->cursorPositionAt({0, 0}), 0);
    }

    void aRefusedPasteLeavesTheSeatsAsTheyWere_data()
    {
        QTest::addColumn<QString>("players");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("seat");
        const auto row = [](const char *name, const char *players, const QString &text, int seat) {
            QTest::newRow(name) << players << text << seat;
        };
        row("too long", "abc", QString(21, u'가'), 3);
        row("too long, in a list", "abc", "d, " + QString(21, u'가'), 3);
        row("repeated", "abc", "d, a", 3);
        row("a ninth", "abcdefgh", "i", 7);
        row("past the limit", "abc", QString(Roster::longestText + 1, 'a'), 3);
        row("no word", "abc", "1, 2, 3", 3);
        row("no text", "abc", "", 3);
    }

    void aRefusedPasteLeavesTheSeatsAsTheyWere()
    {
        QFETCH(QString, players);
        QFETCH(QString, text);
        QFETCH(int, seat);
        const TestWindow game("U");
        playARound(game, players);
        game.trigger("party");
        game.pasteChat(text);
        QVERIFY(isErrorBy(game, seat));
        QCOMPARE(game.seats().join(""), players);
    }

    void aBadNameIsPointedAt_data()
    {
        QTest::addColumn<QString>("players");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("seat");
        QTest::newRow("repeated") << "abc"
                                  << "b" << 3;
        QTest::newRow("too long") << "abc" << QString(21, 'x') << 3;
        QTest::newRow("the last, too long") << "abcdefg" << QString(21, 'x') << 7;
    }

    void aBadNameIsPointedAt()
    {
        QFETCH(QString, players);
        QFETCH(QString, typed);
        QFETCH(int, seat);
        const TestWindow game("U");
        playARound(game, players);
        game.trigger("party");
        game.type(typed);
        game.press(Qt::Key_Return);
        QVERIFY(isErrorBy(game, seat) && partOfSeat(game, "nameEdit", seat)->hasFocus());
        QCOMPARE(game.seats().join(""), players + typed);
    }

    void aPartyTakesTwoToEight()
    {
        const TestWindow game("U");
        playARound(game, "abcdefgh");
        game.trigger("party");
        game.type("xyz");
        QVERIFY(isErrorBy(game, 7));
        QCOMPARE(game.seats().join(""), "abcdefgh");
        game.click("emptyAllButton");
        game.type("a");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QVERIFY(isErrorBy(game, 1));
    }

    void theNamesThatEarlierReleasesKeptInTheSettingsAreOffered()
    {
        TestWindow game("U");
        game.close();
        QVERIFY(overwrite(game.paths.settings, "players=민준, 서연\n"));
        game.relaunch();
        game.trigger("party");
        QCOMPARE(game.seats(), (QStringList{"민준", "서연"}));
        game.press(Qt::Key_Escape);
        playARound(game, "ab");
        game.trigger("newGame");
        game.trigger("party");
        QCOMPARE(game.seats().join(""), "ab");
    }

    void aPartyThatRelease15StoredGoesOn()
    {
        TestWindow game("U");
        game.close();
        QDir().mkpath(QFileInfo(game.paths.games).path());
        QVERIFY(overwrite(game.paths.games, fixture("party-v5.sqlite3")));
        game.relaunch();
        game.trigger("newGame");
        game.trigger("party");
        QCOMPARE(game.seats().size(), 3);
        QCOMPARE(winsOnShow(game).first(3), (QStringList{"1승", "1승", ""}));
        QVERIFY(game.text("outlook").contains("3라운드"));
    }

    void busyRecordsAreNotTakenForNoPartyAndStopNone()
    {
        const TestWindow game("U");
        playARound(game, "ab");
        game.trigger("newGame");
        const ForeignLock lock(game.paths.games);
        game.trigger("party");
        QVERIFY(game.notices().contains("[ERROR] 지금은 기록을 읽을 수 없어"));
        game.pasteChat("c, d");
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game).size(), 2);
        game.trigger("newGame");
        game.trigger("party"); // This party has not been saved yet.
        QCOMPARE(game.seats().size(), 2);
    }

    void anImportInProgressStopsNoParty()
    {
        TestWindow game("U");
        playARound(game, "ab");
        game.settlesStore = false;
        const StoreBrake brake(game.game->store);
        game.game->records.importFrom(SOURCE_DIR "/tests/fixtures/games-v1.sqlite3");
        game.trigger("party");
        QCOMPARE(game.seats().join("") + winsOnShow(game).join(""), "ab1승");
    }

    void aRoundThatAnotherWindowPlaysIsNotDeleted()
    {
        const ScratchStore store;
        const Match round = withCommands(testMaker("U").relay(5, Party({"a", "b"})), "U");
        Archive playing(store.path());
        saveNow(playing, round);
        Archive(store.path()).discard(round);
        QCOMPARE(store.games(), QStringList{"U"});
    }

    void aPartyThatGoesOnHasItsLengthAndANewOneTheSoloLength()
    {
        const TestWindow game("U");
        game.start(6);
        game.trigger("party");
        game.pasteChat("a,b,c,d,e,f,g,h");
        game.press(Qt::Key_Return);
        game.type(QString(19, 'U'));
        game.trigger("longer");
        game.trigger("newGame");
        QCOMPARE(game.text("lengthBox"), "6");
        game.trigger("party");
        QCOMPARE(partyLength(game)->value(), 20);
        game.click("emptyAllButton");
        game.pasteChat("x, y");
        QCOMPARE(partyLength(game)->value(), 6);
    }

    void theDialogOffersTheLengthJustTyped()
    {
        const TestWindow game;
        game.type("15");
        game.click("partyButton");
        QCOMPARE(partyLength(game)->value(), 15);
    }

    void theLengthRisesForEveryoneUnlessThePlayerHasSetIt()
    {
        const TestWindow game;
        game.click("partyButton");
        game.pasteChat("a, b, c, d, e, f");
        QCOMPARE(partyLength(game)->value(), 14);
        QVERIFY(game.text("lengthNote").contains("14칸으로 맞췄습니다"));
        partyLength(game)->stepDown();
        game.type("g");
        QCOMPARE(partyLength(game)->value(), 13);
        QVERIFY(game.text("lengthNote").contains("17칸 이상"));
    }

    void aBadLengthIsRefusedUnderItsBox()
    {
        const TestWindow game;
        game.click("partyButton");
        game.paste("a, b");
        partyLength(game)->setFocus();
        game.paste("25");
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("lengthNote"), errorText(Errors::BadLength));
        QCOMPARE_LT(game.placeOf("lengthNote").top() - game.placeOf(partyLength(game)).bottom(),
                    12);
        game.paste("5");
        QCOMPARE(game.text("lengthNote"), "");
    }
};

REGISTER_TEST(TestPartySeats)
#include "tst_partyseats.moc"
