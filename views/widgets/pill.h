#pragma once

#include "views/widgets/fittedlabel.h"

/// A few words over the scene, on a ground of their own so that they can always be read.
class Pill : public FittedLabel
{
    Q_OBJECT

public:
    enum class Tone { Plain, Luck, Slip };

    explicit Pill(QWidget *parent = nullptr);

    void setTone(Tone tone);

    /// Sets the text, and is hidden while that is empty.
    void say(const QString &text);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};
