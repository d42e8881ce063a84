#pragma once

#include "views/widgets/actionbutton.h"

/// A golden button with a crown. It is hidden while it has nothing to say.
class ChampionButton : public ActionButton
{
    Q_OBJECT

public:
    using ActionButton::ActionButton;

    /// The text is plain: it holds players' names.
    void say(const QString &text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
};
