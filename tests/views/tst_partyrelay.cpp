#include "model/items/seatmodel.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"
#include "views/widgets/fielderror.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>
#include <QTableView>
#include <QTextDocumentFragment>

namespace {

/// Fills in the party dialog by keyboard, and submits it. Returns the order of play.
QStringList startParty(const TestWindow &game, const QStringList &names)
{
    game.click("partyButton");
    for (const QString &name : names) {
        game.paste(name);
        if (name.trimmed().isEmpty())
            game.click("addButton");
        else
            game.press(Qt::Key_Return);
    }
    if (names.size() < Party::maxSize)
        game.press(Qt::Key_Return);
    return game.game->controller.match() ? game.match().party.value().names() : QStringList();
}

QStringList seats(const TestWindow &game, int role = Qt::AccessibleTextRole)
{
    const QAbstractItemModel *model = game.find<QListView>("partyStrip")->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts << model->index(row, 0).data(role).toString();
    return texts;
}

/// By their numbers, with each one's wins.
QStringList standings(const TestWindow &game)
{
    QStringList players;
    for (const Seat &seat : game.game->controller.snapshot().seats)
        players << seat.name + ' ' + QString::number(seat.wins);
    return players;
}

} // namespace

class TestPartyRelay : public QObject
{
    Q_OBJECT

private slots:
    void turnsPassAndTheResultNamesThePlayers()
    {
        const TestWindow game("U");
        const QStringList order = startParty(game, {"<b>민준", "%2 a&%1", "🐯"});
        QCOMPARE(seats(game), (QStringList{order[0] + "\n지금 차례", order[1] + "\n다음 차례",
                                           order[2] + "\n3번 주자"}));
        for (int turn = 0; turn < 4; ++turn) {
            QCOMPARE(game.text("banner"), order[turn % 3] + " 차례!");
            game.type("D");
            QCOMPARE(game.text("banner"),
                     order[turn % 3] + " 추락! 다음은 " + order[(turn + 1) % 3]);
            game.type("R");
        }
        game.type(QString(10, 'U'));
        QCOMPARE(game.text("banner"), "우승: " + order[1]);
        QCOMPARE(game.rowsOf("rankingTable"),
                 (QStringList{"1 " + order[1] + " 1 건넘 9 1", "2 " + order[0] + " – 추락 2회 1 1",
                              "2 " + order[2] + " – 추락 1회 0 1"}));
        for (const QLabel *label : game.find("GamePage")->findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void aSeatsToolTipShowsTheNameAsTyped()
    {
        const TestWindow game;
        const QStringList order = startParty(game, {"<b>민준", "&lt <i>"});
        const QString toolTip = seats(game, Qt::ToolTipRole).first();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), order.first());
    }

    void aFirstTryWinAndAQuitMakeSense()
    {
        const TestWindow game("U");
        const QStringList order = startParty(game, {"가", "나"});
        game.type(QString(10, 'U'));
        QCOMPARE(game.text("banner"), "우승: " + order[0]);
        QCOMPARE(game.rowsOf("rankingTable").last(), "2 " + order[1] + " – 차례 없음 – –");
        game.click("longerButton");
        game.type("DQQ");
        QCOMPARE(game.text("banner"), "우승자 없음");
    }

    void oneQOnlyAsksAndWithoutAWinnerNobodyHasAPlace()
    {
        const TestWindow game("U");
        game.startParty(3, {"가", "나"});
        game.type("DQ");
        QVERIFY(game.notices().startsWith("한 번 더 종료"));
        game.type("RDQ");
        QCOMPARE(game.commands(), "DRD");
        game.type("Q");
        QCOMPARE(game.rowsOf("rankingTable").filter(QRegularExpression("^– ")).size(), 2);
    }

    void aLatecomerTakesOneButtonTheNameAndEnter_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("on the result") << "UUU";
        QTest::newRow("in mid-round") << "U";
    }

    void aLatecomerTakesOneButtonTheNameAndEnter()
    {
        QFETCH(QString, keys);
        const TestWindow game("U");
        game.startParty(3, QString("a b c d e f").split(' '));
        game.type("DRUUU");
        game.trigger("again");
        game.type(keys);
        const QStringList before = standings(game);
        game.click("playersButton");
        game.type("late");
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game), before + QStringList("late 0"));
    }

    void theWinsAreStillOfferedAfterANewGame()
    {
        const TestWindow game("U");
        game.startParty(3, {"a", "b", "c"});
        game.type("UUU");
        const QStringList before = standings(game);
        game.click("newGameButton");
        game.click("partyButton");
        game.click("addButton");
        game.type("d");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        QCOMPARE(standings(game), before + QStringList("d 0"));
    }

    void typingIntoAFullPartyRenamesNobody()
    {
        const TestWindow game;
        game.startParty(3, QString("a b c d e f g h").split(' '));
        game.trigger("party");
        const QStringList names = game.seats();
        game.type("xyz");
        QCOMPARE(game.seats(), names);
    }

    void aRepeatedNameIsMendedAtItsEnd()
    {
        const TestWindow game;
        game.click("partyButton");
        game.paste("김민준, 김민준, 이서연");
        QVERIFY(game.placeOf(game.find<FieldError>())
                    .intersects(game.placeOf(QApplication::focusWidget())));
        game.type("b");
        QCOMPARE(game.seats(), (QStringList{"김민준", "김민준b", "이서연"}));
    }

    void aSeriesKeepsItsScoreAcrossARestartAndStaysOutOfTheRecords()
    {
        TestWindow game;
        const QStringList order = startParty(game, {"가", "나", "다"});
        for (int round = 0; round < 4; ++round) {
            QCOMPARE(game.text("banner"), order[round % 3] + " 차례!");
            game.type(lettersOf(game.match().game.bridge()));
            game.relaunch();
            QCOMPARE(game.text("occasion"), QString("%1라운드").arg(round + 1));
            game.trigger("copy");
            QVERIFY(QApplication::clipboard()->text().contains("우승: " + order[round % 3]));
            game.press(Qt::Key_Return);
        }
        QCOMPARE(seats(game, SeatModel::WinsRole), (QStringList{"2승", "1승", "1승"}));
        QCOMPARE(statisticsIn(Archive(game.paths.games)).total().games, 0);
        game.type(lettersOf(game.match().game.bridge()));
        game.click("newGameButton");
        game.relaunch();
        QVERIFY(game.find("lengthBox"));
    }

    void aLatecomerInMidRoundIsWarnedOfAndLeavesNoGameHanging()
    {
        const TestWindow game("U");
        game.startParty(5, {"가", "나"});
        game.trigger("party");
        QVERIFY(!game.find("roundWarning"));
        game.press(Qt::Key_Escape);
        game.type("UU");
        game.trigger("party");
        QVERIFY(game.find("roundWarning"));
        game.type("c");
        game.press(Qt::Key_Return);
        const QList<HistoryEntry> stored = historyIn(Archive(game.paths.games));
        QCOMPARE(stored.size(), 1);
        QCOMPARE(stored.first().match->party->size(), 3);
    }

    void theBannerCanBeReadAcrossARoom()
    {
        const TestWindow game;
        startParty(game, {"민수", "영희"});
        game.window().resize(1920, 1080);
        game.settle();
        QCOMPARE_GE(game.find("banner")->fontMetrics().tightBoundingRect("차례").height(), 48);
    }

    void aPastedListFillsTheSeatsAndKeepsWhatWasTyped()
    {
        const TestWindow game;
        game.game->settings.setPlayers({"p", "q", "r", "s", "t"});
        game.click("partyButton");
        QCOMPARE(QApplication::focusWidget()->property("selectedText"), "p");
        game.press(Qt::Key_Return);
        game.type("x,y");
        game.find("nameEdit")->setFocus();
        game.paste("a\r\nb\nc");
        QCOMPARE(game.seats(), (QStringList{"a", "x,y", "b", "c"}));
        game.paste("c, d, a");
        QCOMPARE(game.find<FieldError>()->text(), "[ERROR] 1번과 6번 참가자의 이름이 같습니다.");
        game.paste("e,f,g,h,i");
        QCOMPARE(game.text("count"), "빈자리 3개 중 3명 선택");
        game.press(Qt::Key_Return);
        QCOMPARE(game.seats().join(' '), "a x,y b c d e f g");
    }

    void theDialogOffersTheLengthJustTyped()
    {
        const TestWindow game;
        game.type("15");
        game.click("partyButton");
        QCOMPARE(
            QApplication::activeModalWidget()->findChild<QWidget *>("lengthBox")->property("text"),
            "15");
    }

    void aBadNameIsPointedAt_data()
    {
        QTest::addColumn<QString>("second");
        QTest::newRow("empty") << "";
        QTest::newRow("repeated") << "민준";
        QTest::newRow("too long") << QString(21, u'가');
    }

    void aBadNameIsPointedAt()
    {
        QFETCH(QString, second);
        const TestWindow game;
        QCOMPARE(startParty(game, {"민준", second, "서연"}), QStringList());
        QVERIFY(game.notices().startsWith("[ERROR] "));
        QCOMPARE(QApplication::focusWidget()->property("text"), second);
    }

    void theListIsRememberedAsTypedAndStaysWithinTwoToEight()
    {
        TestWindow game("U");
        const QStringList names = QString("a b c d e f g h").split(' ');
        QCOMPARE(startParty(game, names).size(), 8);
        game.type("DQQ");
        game.trigger("newGame");
        game.relaunch();
        game.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(game.seats(), names);
        QVERIFY(!game.find("addButton")->isEnabled());
        for (int click = 0; click < 7; ++click)
            game.click("removeButton");
        QCOMPARE(game.seats(), (QStringList{"h", ""}));
    }

    void theLengthRisesForEveryoneUnlessThePlayerHasSetIt()
    {
        const TestWindow game;
        game.click("partyButton");
        auto *length = game.front().findChild<QSpinBox *>();
        game.paste("a, b, c, d, e, f");
        QCOMPARE(game.seats().join(""), "abcdef");
        QCOMPARE(length->value(), 14);
        QVERIFY(game.text("lengthNote").contains("14칸으로 늘렸습니다"));
        length->stepDown();
        game.click("addButton");
        QCOMPARE(length->value(), 13);
        QVERIFY(game.text("lengthNote").contains("17칸 이상"));
    }

    void aBadLengthIsRefusedUnderItsBox()
    {
        const TestWindow game;
        game.click("partyButton");
        game.paste("a, b");
        auto *length = game.front().findChild<QSpinBox *>();
        length->setFocus();
        game.paste("25");
        game.press(Qt::Key_Return);
        QCOMPARE(game.text("lengthNote"), errorText(Errors::BadLength));
        QCOMPARE_LT(game.placeOf("lengthNote").top() - game.placeOf(length).bottom(), 12);
        game.paste("5");
        QCOMPARE(game.text("lengthNote"), "");
    }

    void eightLongNamesAreWholeInTheResultWhoseTableTakesTheArrows()
    {
        const TestWindow game("U");
        QStringList names;
        for (int team = 1; team <= Party::maxSize; ++team)
            names << QString("%1모둠 거북이와 두루미").arg(team);
        game.startParty(3, names);
        game.type("UUU");
        auto *table = game.find<QTableView>("rankingTable");
        const QRect last = table->visualRect(table->model()->index(Party::maxSize - 1, 1));
        QVERIFY(table->viewport()->rect().contains(last));
        QCOMPARE_GT(last.width(), table->fontMetrics().horizontalAdvance(names.last()) + 8);
        table->setFocus();
        game.press(Qt::Key_Down);
        QCOMPARE(table->currentIndex().row(), 1);
        QCOMPARE(game.notices(), "");
    }
};

REGISTER_TEST(TestPartyRelay)
#include "tst_partyrelay.moc"
