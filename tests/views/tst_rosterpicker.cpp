#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/screens.h"

#include <QAccessible>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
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

void clickCell(const TestWindow &game, const QString &text)
{
    const QAbstractItemModel &model = *picker(game)->model();
    for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell) {
        const QModelIndex index =
            model.index(cell / model.columnCount(), cell % model.columnCount());
        if (index.data() == text) {
            picker(game)->scrollTo(index);
            return game.click(picker(game)->viewport(), picker(game)->visualRect(index).center());
        }
    }
    QFAIL(qPrintable("no cell " + text));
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
        QCOMPARE(game.text("count"), "빈자리 8개 중 3명 선택");
        game.pace = std::chrono::milliseconds(100);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return); // Meant for the picker too.
        QCOMPARE(game.seats(), (QStringList{"가", "<b>나", "다"}));
    }

    void escapeChangesNothing()
    {
        const TestWindow game;
        game.game->settings.setPlayers({"p", "q"});
        game.trigger("party");
        game.pasteChat("이름\n가\n나");
        game.press(Qt::Key_Escape);
        QCOMPARE(game.seats(), (QStringList{"p", "q"}));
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
            clickCell(game, name);
        game.click("seatButton");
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

    void theKeyboardAlonePicksAndAScreenReaderHearsIt()
    {
        const TestWindow game;
        pasteIntoAParty(game, classOfThirty());
        const auto heard = [&] {
            const QModelIndex cell = picker(game)->currentIndex();
            return QAccessible::queryAccessibleInterface(picker(game))
                ->tableInterface()
                ->cellAt(cell.row(), cell.column())
                ->text(QAccessible::Name);
        };
        QCOMPARE(heard(), "학생1 · 선택함");
        QVERIFY(!picker(game)->testAttribute(Qt::WA_InputMethodEnabled));
        for (int row = 1; row < 30; ++row)
            game.press(Qt::Key_Down);
        game.press(Qt::Key_Space);
        QCOMPARE(heard(), "학생30 · 선택 안 함");
        QVERIFY(game.text("count").startsWith("[ERROR] "));
        QVERIFY(picker(game)->viewport()->rect().contains(
            picker(game)->visualRect(picker(game)->currentIndex())));
        game.press(Qt::Key_C, Qt::AltModifier);
        QTRY_COMPARE(game.text("count"), "빈자리 8개 중 0명 선택");
        picker(game)->setFocus();
        game.press(Qt::Key_Return);
        QVERIFY(game.text("count").startsWith("[ERROR] "));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_Return})
            game.press(key);
        QCOMPARE(game.seats(), (QStringList{"학생29", "학생30"}));
    }

    void aClassOfThirtyPlaysFourPartiesFromOnePaste()
    {
        TestWindow game("U");
        pasteIntoAParty(game, classOfThirty());
        QStringList played;
        for (int party = 0; party < 4; ++party) {
            game.press(Qt::Key_Return);
            game.press(Qt::Key_Return);
            if (game.find("nameEdit")) // Six leave a seat, which one more Enter passes over.
                game.press(Qt::Key_Return);
            played += game.match().party->names();
            game.type(lettersOf(game.match().game.bridge()));
            game.click("playersButton");
            game.click("rosterButton");
        }
        QCOMPARE(played.size(), 30);
        QCOMPARE(played.removeDuplicates(), 0);
        game.relaunch();
        game.trigger("party");
        QVERIFY(!game.find("rosterButton"));
        QVERIFY(!(contentsOf(game.paths.settings) + contentsOf(game.paths.games)).contains("성명"));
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
        QCOMPARE(game.seats(), (QStringList{"다", "나", "라"}));
    }

    void aPasteThatHasNoNameSaysWhy()
    {
        const TestWindow game;
        pasteIntoAParty(game, "1, 2, 3");
        QCOMPARE(game.notices(), errorText(Errors::NoWords));
        QApplication::clipboard()->setImage(QImage(4, 4, QImage::Format_RGB32));
        game.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(game.notices(), errorText(Errors::NoRoster));
    }
};

REGISTER_TEST(TestRosterPicker)
#include "tst_rosterpicker.moc"
