#pragma once

#include "core/words/advice.h"

#include <QWidget>

class QLabel;

namespace yendor::ui {

/// A page's answer: a headline, and lines of detail below it. All is plain text, and wraps.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Empty lines of detail are dropped.
    void setAnswer(Tone tone, const QString& headline, const QStringList& details = {});
    void setAnswer(const Advice& advice) { setAnswer(advice.tone, advice.headline, advice.details); }
    /// For a warning or a preview that is not the page's main answer: the headline is at the size of ordinary text.
    void setCompact(bool compact);

    [[nodiscard]] Tone tone() const { return m_tone; }
    [[nodiscard]] QString headline() const;
    /// The headline and the details, a line each.
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel* m_headline;
    QLabel* m_details;
};

} // namespace yendor::ui
