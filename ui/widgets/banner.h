#pragma once

#include "core/words/advice.h"

#include <QWidget>

namespace yendor::ui {

class Label;

/// A page's verdict: a few large words in the tone's colour, the first detail as the reason, and any others muted. A
/// headline too long for that is set smaller. All is plain text, and wraps. Outside a Card it draws one of its own.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Empty lines of detail are dropped.
    void setAnswer(Tone tone, const QString& headline, const QStringList& details = {});
    void setAnswer(const Advice& advice) { setAnswer(advice.tone, advice.headline, advice.details); }
    /// For a warning or a preview that is not the page's main answer: a tinted strip, at the size of ordinary text.
    void setCompact(bool compact);

    /// It keeps the greatest height that it has needed at this width, so that what is below it stays put.
    void setSteady() { m_steady = true; }

    [[nodiscard]] Tone tone() const { return m_answer.tone; }
    [[nodiscard]] QString headline() const;
    /// The headline and the details, a line each.
    [[nodiscard]] QString text() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int iconSide() const;
    void arrange();

    Advice m_answer;
    bool m_compact = false;
    bool m_steady = false;
    Label* m_headline;
    Label* m_reason;
    Label* m_notes;
};

} // namespace yendor::ui
