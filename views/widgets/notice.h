#pragma once

#include "model/text/texts.h"

#include <QLabel>

/// An inline message, spoken to screen readers as it appears. It keeps its room while it is
/// empty, so the layout never jumps.
class Notice : public QLabel
{
    Q_OBJECT

public:
    enum class Tone { Plain, Error, Success };

    explicit Notice(QWidget *parent = nullptr);

    /// Makes it ask for its text's width, and break lines if it gets less.
    void wrap();

    void showError(Error error);
    void showMessage(const Wording &wording, Tone tone);
    void dismiss();

    bool hasHeightForWidth() const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    Wording m_wording;
};
