#pragma once

#include <QLabel>

/// A label that can keep the size of its longest text. A new text then neither shifts its
/// neighbours nor has the page laid out again.
class FittedLabel : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void fitTo(const QString &longest);

protected:
    void changeEvent(QEvent *event) override;

private:
    QString m_longest;
};
