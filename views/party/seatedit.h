#pragma once

#include "views/widgets/nameedit.h"

/// A party's field for a name. It takes in nothing that is pasted or dropped, but reports it: that
/// may be a whole roster, which a line edit would cut short.
class SeatEdit : public NameEdit
{
    Q_OBJECT

public:
    using NameEdit::NameEdit;

signals:
    void pasted(const QString &text);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void reportClipboard();
};
