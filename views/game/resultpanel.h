#pragma once

#include "model/friends/ranking.h"
#include "model/records/honours.h"
#include "views/input/actions.h"

#include <QWidget>

#include <memory>

class FieldError;
class RankingModel;

namespace Ui {
class ResultPanel;
}

/// Over the gorge once a game is over: the verdict, everyone's table, and what to do next.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPanel(const Actions &actions, QWidget *parent = nullptr);
    ~ResultPanel() override;

    void present(const Snapshot &game, const Honours &honours, const Ranking &ranking);

    /// From 0 to 1. The verdict and the buttons do not wait for it.
    void setMedalArrival(qreal arrival);

    /// What Enter does.
    void pressDefault() const;

    void showCopied();

    /// Offers to add a name to the result that has been copied.
    void offerName(const QString &suggestion);

    /// The result, for a screen reader.
    static QStringList spokenLines(const Snapshot &game, const Honours &honours,
                                   const Ranking &ranking);

signals:
    void nameEntered(const QString &name);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString verdict(const Snapshot &game);
    static QString counts(const Snapshot &game);
    static QString honoursLine(const Snapshot &game, const Honours &honours);
    static QString remark(const Snapshot &game, const Honours &honours, const Ranking &ranking);
    void presentTable(const Snapshot &game, const Ranking &ranking);
    void presentButtons(const Snapshot &game);
    void fitBar();
    void submitName();
    void closeNameOffer();

    std::unique_ptr<Ui::ResultPanel> m_ui;
    RankingModel *m_ranking;
    FieldError *m_nameError;
    QUuid m_game;
    bool m_isLargeParty = false;
};
