#include "model/items/bridgetablemodel.h"
#include "tests/support/games.h"
#include "tests/support/referee.h"
#include "tests/support/registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace {

/// Every role of a cell, and its flags.
QVariantList allOf(const QModelIndex &cell)
{
    QVariantList values = {cell.flags().toInt()};
    for (int role = 0; role < Qt::UserRole + 16; ++role)
        values.append(cell.data(role));
    return values;
}

QList<QVariantList> allOf(const BridgeTableModel &model)
{
    QList<QVariantList> cells;
    for (int cell = 0; cell < 2 * model.columnCount(); ++cell)
        cells.append(allOf(model.index(cell % 2, cell / 2)));
    return cells;
}

} // namespace

class TestBridgeTableModel : public QObject
{
    Q_OBJECT

private slots:
    void followsRandomGamesUnderTheModelTester()
    {
        BridgeTableModel model;
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(4);
        for (int round = 0; round < 10; ++round) {
            Referee referee = Referee::random(random);
            Game game(bridgeOf(referee.bridge));
            for (int turn = 0; turn < 40; ++turn) {
                if (const QChar letter = referee.suggest(random); referee.play(letter))
                    game.play(commandOf(letter));
                model.setTrail(game.trail());
                QCOMPARE(model.rowCount(), 2);
                QCOMPARE(model.columnCount(), referee.bridge.size());
                for (int column = 0; column < model.columnCount(); ++column) {
                    QCOMPARE(model.index(0, column).data(),
                             referee.row('U').mid(column, 1).trimmed());
                    QCOMPARE(model.index(1, column).data(),
                             referee.row('D').mid(column, 1).trimmed());
                }
            }
        }
    }

    void cellsNotSteppedOnRevealNothingInAnyRole()
    {
        BridgeTableModel one;
        BridgeTableModel other;
        one.setTrail(played("UDUUU", "UD").trail());
        other.setTrail(played("UDDDD", "UD").trail());
        QCOMPARE(allOf(one), allOf(other));
    }

    void exactlyTheCellsThatChangedAreReported()
    {
        BridgeTableModel model;
        Game game = played("UDDU", "");
        model.setTrail(game.trail());
        for (const QChar letter : QString("UURUURUDDU")) {
            const QList<QVariantList> before = allOf(model);
            const QSignalSpy changes(&model, &BridgeTableModel::dataChanged);
            game.play(commandOf(letter));
            model.setTrail(game.trail());
            QSet<int> reported;
            for (const QVariantList &change : changes)
                reported << change[0].toModelIndex().column() * 2 + change[0].toModelIndex().row();
            const QList<QVariantList> after = allOf(model);
            for (int cell = 0; cell < after.size(); ++cell)
                QCOMPARE(reported.contains(cell), before[cell] != after[cell]);
        }
    }

    void onlyTheNextColumnInvitesAMove()
    {
        BridgeTableModel model;
        const auto invitations = [&](const QString &commands) {
            model.setTrail(played("UDD", commands).trail());
            QString cells;
            for (int cell = 0; cell < 6; ++cell)
                cells += model.index(cell % 2, cell / 2).data(BridgeTableModel::NextRole).toBool()
                             ? '*'
                             : '.';
            return cells;
        };
        QCOMPARE(invitations("U"), "..**..");
        QCOMPARE(invitations("UU"), "......");
        QCOMPARE(invitations("UDD"), "......");
    }
};

REGISTER_TEST(TestBridgeTableModel)
#include "tst_bridgetablemodel.moc"
