#pragma once

#include "model/errors.h"

#include <QDialog>
#include <QPointer>

/// Opens the main window's dialogs. None exists until it is asked for.
class Dialogs : public QObject
{
    Q_OBJECT

public:
    explicit Dialogs(QWidget *window);

    void askForCode();
    void askForParty(int length);
    void showHelp();
    void showAbout();

    /// The names that the party dialog starts with.
    void setPlayers(const QStringList &names) { m_players = names; }

    /// Whether the code or the party dialog is waiting for its game to start.
    bool isAsking() const { return m_question && m_question->isVisible(); }
    void finishAsking();

    /// Only while isAsking().
    void showError(Error error);

signals:
    void codeEntered(const QString &code);
    void partyEntered(const QString &length, const QStringList &names);

private:
    template <typename Dialog>
    void ask(Dialog *dialog);

    QWidget *m_window;
    QStringList m_players;
    QPointer<QDialog> m_question;
    QPointer<QDialog> m_help;
    std::function<void(Error)> m_showError;
};
