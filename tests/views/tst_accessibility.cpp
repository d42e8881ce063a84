#include "tests/support/registry.h"
#include "tests/support/screens.h"

#include <QAccessible>
#include <QTableView>

namespace {

/// The last announcement. That it reaches a screen reader is for tests/desktop/ to show.
QString heardDuring([[maybe_unused]] const TestWindow &game, const std::function<void()> &act)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && QT_FEATURE_accessibility_atspi_bridge + 0 != 1
    static QString heard;
    QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
        if (event->type() == QAccessible::Announcement)
            heard = static_cast<QAccessibleAnnouncementEvent *>(event)->message();
    });
    act();
    QAccessible::installUpdateHandler(nullptr);
    return heard;
#else
    act();
    const QAccessibleInterface *notification =
        QAccessible::queryAccessibleInterface(game.find("notification"));
    return notification->role() == QAccessible::Notification
               ? notification->child(0)->text(QAccessible::Name)
               : QString();
#endif
}

QString heardAfter(const TestWindow &game, const QString &keys)
{
    return heardDuring(game, [&] { game.type(keys); });
}

} // namespace

class TestAccessibility : public QObject
{
    Q_OBJECT

private slots:
    void everyControlHasAKoreanName()
    {
        const TestWindow game;
        visitEveryScreen(game, [&](const QString &screen) {
            for (QWidget *widget : game.window().findChildren<QWidget *>()) {
                if (!widget->isVisible() || widget->focusProxy()
                    || !(widget->focusPolicy() & Qt::TabFocus))
                    continue;
                const QString name =
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(name.contains(QRegularExpression("\\p{Hangul}")),
                         qPrintable(screen + ": " + widget->objectName()));
            }
        });
    }

    void aCellsNameHasOOrXExactlyWhenTheCellDoes()
    {
        const TestWindow game("UD");
        game.start(4);
        const QAbstractItemModel *model = game.table()->model();
        for (const QChar letter : QString("UURUURUDUD")) {
            game.type(letter);
            game.action(letter == 'U' ? "english" : "korean")->trigger();
            for (int cell = 0; cell < 8; ++cell) {
                const QModelIndex index = model->index(cell % 2, cell / 2);
                QString name = index.data(Qt::AccessibleTextRole).toString();
                QVERIFY(name.contains(QString::number(cell / 2 + 1)));
                QCOMPARE(name.remove(QRegularExpression("[^OX]")), index.data().toString());
            }
        }
    }

    void movesErrorsAndTheResultAreAnnouncedWithoutMovingTheFocus()
    {
        const TestWindow game("UDD");
        game.start(3);
        QCOMPARE(heardAfter(game, "U"), "윗줄 1번 칸, O, 건넘");
        QCOMPARE(heardAfter(game, "X"), "[ERROR] U(위) 또는 D(아래)를 입력해주세요.");
        QCOMPARE(heardAfter(game, "U"),
                 "윗줄 2번 칸, X, 깨짐\n불운! 처음 밟는 칸이라 실수는 아닙니다.\n"
                 "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)");
        QVERIFY(heardAfter(game, "R").startsWith("2차 시도"));
        QVERIFY(heardAfter(game, "UDD")
                    .endsWith("최종 게임 결과\n게임 성공 여부 : 성공\n총 시도한 횟수: 2\n기억률 "
                              "100% (2/2)"));
        QVERIFY(game.table()->hasFocus());
        game.openCode("3000-00V0");
        QVERIFY(heardAfter(game, "DUU").contains("완벽한 기억\n3칸 첫 메달!"));
    }

    void aBadLengthIsAnnounced()
    {
        const TestWindow game;
        QCOMPARE(heardDuring(game, [&] { game.start(2); }), errorText(Errors::BadLength));
    }

    void mutingIsAnnounced()
    {
        const TestWindow game;
        QCOMPARE(heardDuring(game, [&] { game.press(Qt::Key_M, Qt::ControlModifier); }),
                 "소리 꺼짐");
    }

    void aPartysTurnsAndWinnerAreEachHeardOnce()
    {
        const TestWindow game("U");
        game.startParty(3, {"민수", "영희"});
        const QString second = game.match().party->names().last();
        QVERIFY(heardAfter(game, "D").contains(" 추락! 다음은 " + second));
        QCOMPARE(heardAfter(game, "R").count(second), 1);
        QCOMPARE(heardAfter(game, "U").count(second), 0);
        QCOMPARE(heardAfter(game, "UU").count(second), 1);
    }
};

REGISTER_TEST(TestAccessibility)
#include "tst_accessibility.moc"
