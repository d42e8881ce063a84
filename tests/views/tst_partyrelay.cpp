#include "tests/support/registry.h"
#include "tests/support/testwindow.h"

#include <QLineEdit>
#include <QListView>
#include <QTextDocumentFragment>

namespace {

/// Fills in the party dialog by keyboard, and submits it. Returns the order of play.
QStringList startParty(const TestWindow &game, const QStringList &names)
{
    game.click("partyButton");
    for (int seat = 0; seat < names.size(); ++seat) {
        if (seat == 1)
            game.press(Qt::Key_Tab);
        if (seat > 1)
            game.click("addButton");
        game.paste(names[seat]);
    }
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

QStringList namesInDialog(const TestWindow &game)
{
    QStringList names;
    for (const QLineEdit *edit : game.window().findChildren<QLineEdit *>("nameEdit"))
        names << edit->text();
    return names;
}

} // namespace

class TestPartyRelay : public QObject
{
    Q_OBJECT

private slots:
    void turnsPassAndTheResultNamesThePlayers()
    {
        const TestWindow game("U");
        const QStringList order = startParty(game, {"<b>민준</b>", "%2 & %1", "🐯"});
        QCOMPARE(seats(game), (QStringList{order[0] + "\n지금 차례", order[1] + "\n다음 차례",
                                           order[2] + "\n3번 주자"}));
        for (int turn = 0; turn < 4; ++turn) {
            QCOMPARE(game.text("note"),
                     "지금 차례: " + order[turn % 3] + " · 다음 차례: " + order[(turn + 1) % 3]);
            game.type("DR");
        }
        game.type(QString(10, 'U'));
        QCOMPARE(game.text("partyNote"), "우승: " + order[1] + " · 마지막 추락: " + order[0]);
        QCOMPARE(seats(game), (QStringList{order[0] + "\n추락 2회", order[1] + "\n추락 1회",
                                           order[2] + "\n추락 1회"}));
        for (const QLabel *label : game.find("GamePage")->findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void aSeatsToolTipShowsTheNameAsTyped()
    {
        const TestWindow game;
        const QStringList order = startParty(game, {"<b>민준</b>", "&amp; <i>"});
        const QString toolTip = seats(game, Qt::ToolTipRole).first();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), order.first());
    }

    void aFirstTryWinAndAQuitMakeSense()
    {
        const TestWindow game("U");
        const QStringList order = startParty(game, {"가", "나"});
        game.type(QString(10, 'U'));
        QCOMPARE(game.text("partyNote"), "우승: " + order[0] + " · 추락 없음");
        game.click("longerButton");
        game.type("DQ");
        QCOMPARE(game.text("partyNote"),
                 "우승자 없음 · 마지막 추락: " + game.match().party->names().first());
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
        QTest::newRow("empty") << " ";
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
        TestWindow game;
        const QStringList names = QString("a b c d e f g h").split(' ');
        QCOMPARE(startParty(game, names).size(), 8);
        game.relaunch();
        game.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(namesInDialog(game), names);
        QVERIFY(!game.find("addButton")->isEnabled());
        for (int click = 0; click < 8; ++click)
            game.click("removeButton");
        QCOMPARE(namesInDialog(game), (QStringList{"g", "h"}));
    }
};

REGISTER_TEST(TestPartyRelay)
#include "tst_partyrelay.moc"
