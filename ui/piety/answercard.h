#pragma once

#include "core/words/advice.h"

#include <QAbstractButton>

namespace yendor::ui {
class Label;
}

namespace yendor::ui::pietypage {

/// One of several answers side by side, of which one is chosen. Its text is the question.
class AnswerCard : public QAbstractButton
{
    Q_OBJECT

public:
    explicit AnswerCard(QWidget* parent = nullptr);

    void setAnswer(const Advice& advice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_headline;
    Label* m_reason;
};

} // namespace yendor::ui::pietypage
