#pragma once

#include "views/input/latininput.h"

#include <QSpinBox>

/// A spin box for 3 to 20 that keeps whatever is typed. A stock one drops keys and puts the old
/// value back, so that 100 would start a bridge of 10. Read length(), not value().
class LengthSpinBox : public LatinInput<QSpinBox>
{
    Q_OBJECT

public:
    explicit LengthSpinBox(QWidget *parent = nullptr);

    /// Unset while the text is no length.
    std::optional<int> length() const;

    void stepBy(int steps) override;

signals:
    /// Enter was pressed.
    void submitted();

    /// The text is no length, and more digits would not make it one; or an arrow was used while it
    /// was none to step from.
    void mistyped();

    /// The text has become a valid length, perhaps the same as before.
    void lengthEntered(int length);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    QValidator::State validate(QString &text, int &position) const override;
    void fixup(QString &text) const override;
    int valueFromText(const QString &text) const override;
    QString textFromValue(int value) const override;
};
