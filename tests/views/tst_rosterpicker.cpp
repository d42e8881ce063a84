#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/screens.h"

#include <QAccessible>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>

namespace {

QTableView *picker(const TestWindow &game)
{
    return game.find<QTableView>("rosterTable");
}

void pasteIntoAParty(const TestWindow &game, const QString &roster)
{
    game.trigger("party");
    game.paste(roster);
}

QString picked(const TestWindow &game)
{
    QModelIndexList cells = picker(game)->selectionModel()->selectedIndexes();
    std::sort(cells.begin(), cells.end());
    QStringList texts;
    for (const QModelIndex &cell : std::as_const(cells))
        texts << cell.data().toString().remove("학생");
    return texts.join(' ');
}

/// The one that Enter would press.
QString markedButton(const TestWindow &game)
{
    const QList<QPushButton *> buttons = game.front().findChildren<QPushButton *>();
    return (*std::ranges::find_if(buttons, &QPushButton::isDefault))->objectName();
}

QAccessibleInterface *accessibleCell(const TestWindow &game, int row, int column)
{
    return QAccessible::queryAccessibleInterface(picker(game))
        ->tableInterface()
        ->cellAt(row, column);
}

/// Takes the picks, starts, and lets whoever goes first win.
QStringList playThePicks(const TestWindow &game)
{
    game.press(Qt::Key_Return);
    game.press(Qt::Key_Return);
    game.type(lettersOf(game.match().game.bridge()));
    return game.match().party->names();
}

} // namespace

class TestRosterPicker : public QObject
{
    Q_OBJECT

private slots:
    void aSpreadsheetNeedsOnlyThePasteAndEnter()
    {
        TestWindow game;
        pasteIntoAParty(game, "번호\t성명\n1\t가\n2\t<b>나\n3\t다");
        QCOMPARE(game.text("count"), "3명 선택 · 빈자리 8개");
        QVERIFY(!game.find("replaceButton"));
        game.pace = std::chrono::milliseconds(100);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return); // Meant for the picker too.
        QCOMPARE(game.seats(), (QStringList{"가", "<b>나", "다"}));
    }

    void escapeChangesNothing()
    {
        const TestWindow game;
        game.trigger("party");
        game.type("p");
        game.pasteChat("이름\n가\n나");
        game.press(Qt::Key_Escape);
        QCOMPARE(game.seats(), QStringList{"p"});
        QVERIFY(!game.find("rosterButton"));
    }

    void anyShapeCanBeSeatedWithClicksAlone_data()
    {
        QTest::addColumn<QString>("roster");
        QTest::addColumn<bool>("needsWords");
        QTest::newRow("sideways") << "이름\t하람\t이 솔\n번호\t1\t2" << false;
        QTest::newRow("groups in brackets") << "# 1반\n- a조(하람, 이 솔): '연 만들기'" << false;
        QTest::newRow("attendance")
            << "7시 : 1명 출석\n- 하람\n\n불참자 : 1명\n- 이 솔\n-" << false;
        QTest::newRow("groups with spaces") << "1조 : 하람 도담\n2조 : 새봄 이솔" << true;
        QTest::newRow("photographs")
            << "사진명렬표\t\n담당교사 : 새봄\n2학년 4반 3번  하람\t2학년 4반 7번  이솔" << true;
    }

    void anyShapeCanBeSeatedWithClicksAlone()
    {
        QFETCH(QString, roster);
        QFETCH(bool, needsWords);
        const QStringList names = {"하람", needsWords ? "이솔" : "이 솔"};
        const TestWindow game;
        pasteIntoAParty(game, roster);
        if (needsWords)
            game.click(game.find("wordsBox"), {8, game.find("wordsBox")->height() / 2});
        game.click("clearButton");
        for (const QString &name : names)
            game.clickCell(name);
        game.click("addButton");
        QCOMPARE(game.seats(), names);
    }

    void aHeaderPicksItsLine()
    {
        const TestWindow game;
        pasteIntoAParty(game, "이름\t가\t나\n번호\t1\t2");
        game.click("clearButton");
        game.click(picker(game)->verticalHeader()->viewport(), {8, 8});
        game.press(Qt::Key_Return);
        QCOMPARE(game.seats(), (QStringList{"가", "나"}));
    }

    void withoutASuggestionALineSaysWhatToClick()
    {
        const TestWindow game;
        pasteIntoAParty(game, "조장: 가\n조원: 나");
        QVERIFY(game.text("count").contains("클릭"));
        game.press(Qt::Key_Return);
        QVERIFY(game.text("count").startsWith("[ERROR] "));
    }

    void aDragPicksUpToEightAndLetsThemGo()
    {
        const TestWindow game;
        pasteIntoAParty(game, classOfThirty());
        const auto drag = [&](const char *from, const char *to) {
            QWidget *cells = picker(game)->viewport();
            QTest::mousePress(cells, Qt::LeftButton, {}, game.placeOfCell(from));
            QTest::mouseMove(cells, game.placeOfCell(to));
            QTest::mouseRelease(cells, Qt::LeftButton, {}, game.placeOfCell(to));
        };
        drag("학생2", "학생8");
        QCOMPARE(picked(game), "1");
        drag("학생11", "학생25");
        QCOMPARE(picked(game), "1 11 12 13 14 15 16 17");
        QVERIFY(game.text("count").startsWith("[ERROR] "));
    }

    void theKeyboardAlonePicks()
    {
        const TestWindow game;
        pasteIntoAParty(game, classOfThirty());
        QVERIFY(!picker(game)->testAttribute(Qt::WA_InputMethodEnabled));
        for (int row = 1; row < 30; ++row)
            game.press(Qt::Key_Down);
        game.press(Qt::Key_Space);
        QVERIFY(game.text("count").startsWith("[ERROR] "));
        game.press(Qt::Key_C, Qt::AltModifier);
        QTRY_COMPARE(picked(game), "");
        game.press(Qt::Key_A, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_Return})
            game.press(key);
        QCOMPARE(game.seats(), (QStringList{"학생29", "학생30"}));
    }

    void aScreenReaderPicksAndHearsWhoHasHadATurn()
    {
        const TestWindow game;
        game.trigger("party");
        game.pasteChat("가");
        game.pasteChat("조장: 가\n조원: 나");
        game.click("clearButton");
        QCOMPARE(accessibleCell(game, 0, 1)->text(QAccessible::Name), "가 · 이미 참가함");
        QAccessibleInterface *cell = accessibleCell(game, 1, 1);
        cell->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        QVERIFY(cell->state().selected);
        QCOMPARE(picked(game), "나");
    }

    void enterAddsWhileThePicksFitAndOtherwiseReplaces()
    {
        const TestWindow game("U");
        pasteIntoAParty(game, classOfThirty());
        game.clickCell("학생8");
        const QStringList seven = playThePicks(game);
        game.click("playersButton");
        game.click("rosterButton");
        QCOMPARE(markedButton(game), "replaceButton");
        QVERIFY(!game.find("addButton")->isEnabled());
        game.click("clearButton");
        game.clickCell("학생30");
        QCOMPARE(markedButton(game), "addButton");
        game.press(Qt::Key_Return);
        QCOMPARE(game.seats(), seven + QStringList("학생30"));
        QVERIFY(game.find("rosterButton")->isEnabled());
    }

    void aHeldEnterIsOnePress()
    {
        const TestWindow game;
        pasteIntoAParty(game, classOfThirty());
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Tab); // So that no pause is waited for.
        game.press(Qt::Key_Backtab);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Return, {}, "\r", true);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &repeat);
        QVERIFY(!game.game->controller.match());
    }

    void aClassOfThirtyPlaysInFourGroupsAcrossARestart()
    {
        TestWindow game("U");
        pasteIntoAParty(game, classOfThirty());
        QStringList played = playThePicks(game);
        game.click("playersButton");
        game.click("rosterButton");
        played += playThePicks(game);
        game.relaunch();
        game.trigger("party");
        QVERIFY(!game.find("rosterButton"));
        game.pasteChat(classOfThirty());
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        game.type("D"); // The bell rings, and this round is never finished.
        played += game.match().party->names();
        game.click("playersButton");
        game.click("rosterButton");
        played += playThePicks(game);
        QCOMPARE(played.size(), 30);
        QCOMPARE(played.removeDuplicates(), 0);
        game.click("playersButton");
        game.click("rosterButton");
        QCOMPARE(picked(game), "");
        QVERIFY(!(contentsOf(game.paths.settings) + contentsOf(game.paths.games)).contains("성명"));

        game.now = game.now.addDays(1);
        game.relaunch();
        game.trigger("party");
        game.pasteChat(classOfThirty());
        QCOMPARE(picked(game), "1 2 3 4 5 6 7 8");
    }

    void aNamesakeIsSuggestedAfterSeveralRoundsOfTheOther()
    {
        const TestWindow game("U");
        pasteIntoAParty(game, "이름\na\nb\nc\nd\ne\nf\ng\nh\ni\nb");
        playThePicks(game);
        game.trigger("again");
        game.type("U");
        game.click("playersButton");
        game.click("rosterButton");
        QCOMPARE(picked(game), "i b");
    }

    void aMendedWinnerHasHadHerTurnThoughHerPartyPlaysNoMore()
    {
        const TestWindow game("U");
        game.game->controller.open(
            game.maker.continued(3, Party({"misspelt", "학생1", "학생2"}), {1, {0, 0, 0}}));
        game.settle();
        game.type("UUU");
        game.click("playersButton");
        game.find("nameEdit")->setFocus();
        game.paste("학생12");
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        game.click("playersButton");
        game.pasteChat(classOfThirty());
        playThePicks(game);
        game.click("playersButton");
        game.click("rosterButton");
        QCOMPARE(picked(game), "11 13 14 15 16 17 18 19");
    }

    void whoLeavesBeforeTheFirstMoveHasHadNoTurn()
    {
        const TestWindow game("U");
        pasteIntoAParty(game, classOfThirty());
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        game.click("playersButton");
        const QString absent = game.seats().first().remove("학생");
        game.click("removeButton");
        game.click("rosterButton");
        QCOMPARE(picked(game), absent + " 9 10 11 12 13 14 15");
    }

    void twoPickedNamesakesAreSeatedToBeToldApart()
    {
        const TestWindow game;
        pasteIntoAParty(game, "이름\n김민준\n김민준\n이서연");
        game.press(Qt::Key_Return);
        QVERIFY(game.notices().contains("[ERROR] 1번과 2번"));
        game.type("b");
        QCOMPARE(game.seats(), (QStringList{"김민준", "김민준b", "이서연"}));
    }

    void aClassFillsTheScreenBeforeItScrollsAndItsTitleWidensNoColumn()
    {
        const TestWindow game;
        pasteIntoAParty(game, "2026학년도 3학년 2반 학생 명렬표\n" + classOfThirty());
        QCOMPARE(picker(game)->verticalScrollBar()->maximum(), 0);
        QCOMPARE_LE(picker(game)->columnWidth(0), picker(game)->columnWidth(1));
        game.press(Qt::Key_Escape);
        game.pasteChat(classOfThirty().repeated(3));
        QCOMPARE_GT(game.front().height(), game.front().screen()->size().height() - 50);
    }

    void aCancelledPartyUsesNobodyUpAndErasingForgetsTheRoster()
    {
        const TestWindow game;
        pasteIntoAParty(game, classOfThirty());
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Escape);
        game.trigger("party");
        game.click("rosterButton");
        QCOMPARE(picker(game)->currentIndex().data(), "학생1");
        game.press(Qt::Key_Escape);
        game.press(Qt::Key_Escape);
        game.game->records.erase();
        game.settle();
        game.trigger("party");
        QVERIFY(!game.find("rosterButton"));
    }

    void theMenuAndADropReadAWholeSheetToo()
    {
        const QString sheet = "가" + QString(40'000, '\t') + "나";
        const TestWindow game;
        game.trigger("party");
        QWidget *field = game.find("nameEdit");
        QApplication::clipboard()->setText(sheet);
        QContextMenuEvent menu(QContextMenuEvent::Mouse, {}, {});
        QCoreApplication::sendEvent(field, &menu);
        field->findChild<QMenu *>()->actions().last()->trigger();
        field->findChild<QMenu *>()->close();
        QCOMPARE(game.seats(), (QStringList{"가", "나"}));

        QMimeData dropped;
        dropped.setText(QString(sheet).replace("가", "다").replace("나", "라"));
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, {}, {});
        QCoreApplication::sendEvent(field, &enter);
        QCoreApplication::sendEvent(field, &drop);
        QCOMPARE(game.seats(), (QStringList{"가", "나", "다", "라"}));
    }

    void aPasteThatHasNoNameSaysWhy()
    {
        const TestWindow game;
        pasteIntoAParty(game, "1, 2, 3");
        QVERIFY(game.notices().contains(errorText(Errors::NoWords)));
        QApplication::clipboard()->setImage(QImage(4, 4, QImage::Format_RGB32));
        game.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(game.notices().contains(errorText(Errors::NoRoster)));
    }
};

REGISTER_TEST(TestRosterPicker)
#include "tst_rosterpicker.moc"
