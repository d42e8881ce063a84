#pragma once

#include "model/match/lineup.h"
#include "model/text/names.h"
#include "views/party/syllableguard.h"
#include "views/requestdialog.h"

#include <memory>

namespace Ui {
class PartyDialog;
}

class NameEdit;
struct NameList;

/// Asks for a party's names and the length. It stays open until a game starts.
class PartyDialog : public RequestDialog
{
    Q_OBJECT

public:
    explicit PartyDialog(const PartySetup &setup, QWidget *parent = nullptr);
    ~PartyDialog() override;

    void showError(Error error) override;

signals:
    void entered(int length, const Party &party, bool keepsWins);

private:
    struct Row
    {
        QWidget *widget;
        NameEdit *name;
    };

    void buildRow();
    void showLineup(int focusedSeat);
    void addSeat();
    void removeSeat(int seat);
    void advanceFrom(int seat);
    void readPaste(int seat);
    void seatList(int seat, const NameList &list);
    void suitLength();
    void pointAt(QWidget &field, const QString &line);
    void showBadName(const Names::Bad &bad);
    void dismissError();
    void submit();

    std::unique_ptr<Ui::PartyDialog> m_ui;
    Lineup m_lineup;
    QList<Row> m_rows; ///< One for each seat of m_lineup.
    SyllableGuard m_syllables;
    std::optional<int> m_offeredLength; ///< Unset once the player has set a length themselves.
};
