#pragma once

#include <QLineEdit>

/// The field for one player's name. Enter goes on instead of closing the dialog.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent = nullptr);

signals:
    void entered();

    /// Text was pasted or dropped into it, which may be a whole list.
    void pasted();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;

private:
    bool m_typing = false;
};
