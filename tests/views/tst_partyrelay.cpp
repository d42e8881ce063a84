#include "model/items/seatmodel.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"

#include <QClipboard>
#include <QListView>
#include <QTableView>
#include <QTextDocumentFragment>

namespace {

/// Fills in the party dialog by keyboard, and submits it. Returns the order of play.
QStringList startParty(const TestWindow &game, const QStringList &names)
{
    game.click("partyButton");
    for (const QString &name : names) {
        game.paste(name);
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

    void theBannerCanBeReadAcrossARoom()
    {
        const TestWindow game;
        startParty(game, {"민수", "영희"});
        game.window().resize(1920, 1080);
        game.settle();
        QCOMPARE_GE(game.find("banner")->fontMetrics().tightBoundingRect("차례").height(), 48);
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
