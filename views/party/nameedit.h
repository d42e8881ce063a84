#pragma once

#include <QLineEdit>

/// The field for one player's name. Enter goes on instead of closing the dialog, and a list that is
/// pasted or dropped into it is handed over.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent = nullptr);

signals:
    void entered();

    /// The field's text has become these names. It is for the receiver to seat them.
    void listPasted(const QStringList &names);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;

private:
    void lookForList();
    void followFocus(QWidget *from, QWidget *to);

    bool m_typing = false;
    QString m_syllable;     ///< The last that was composed here.
    QString m_possibleEcho; ///< The one that was open in the field that had the focus before.
};
