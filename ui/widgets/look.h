#pragma once

#include "ui/widgets/tone.h"

#include <QLabel>

namespace yendor::ui {

/// The one scale of spacing, in pixels.
namespace space {
constexpr int tight = 4;
/// Between the things in a card.
constexpr int step = 8;
/// Between cards.
constexpr int gap = 12;
/// From a card's edge to its contents.
constexpr int padding = 16;
constexpr int cardRadius = 9;
constexpr int controlRadius = 6;
} // namespace space

/// Plain text on the one scale of type, which follows the system's font and the palette. Promote a QLabel to it, and
/// give it the dynamic string property `kind`, such as "Title". With wordWrap, it never widens its page.
class Label : public QLabel
{
    Q_OBJECT
    Q_PROPERTY(Kind kind MEMBER m_kind WRITE setKind)

public:
    enum class Kind {
        Body,
        /// A page's answer, in a few words.
        Verdict,
        /// A page's title, or a figure that stands alone.
        Title,
        /// Bold, over a part of a card.
        Heading,
        /// Small, bold and muted, as a card's title is.
        Caption,
        /// Muted.
        Note,
        /// Small and muted, as under a figure.
        Small,
    };
    Q_ENUM(Kind)

    explicit Label(QWidget* parent = nullptr);
    Label(Kind kind, QWidget* parent);

    void setKind(Kind kind);
    /// Any but Neutral colours the text.
    void setTone(Tone tone);
    /// Sets the text, and hides the label while there is none.
    void setTextOrHide(const QString& text);

    [[nodiscard]] QSize minimumSizeHint() const override;
    /// Remembered: nested layouts ask again and again, and QLabel shapes the text each time.
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void recolour();

    Kind m_kind = Kind::Body;
    Tone m_tone = Tone::Neutral;
    mutable QString m_measured;
    mutable QHash<int, int> m_heights;
};

[[nodiscard]] QFont fontFor(Label::Kind kind);

/// Fills `area` with rounded corners, and outlines it on the inside if `outline` is valid.
void paintPanel(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QColor& outline = {});
/// The ring around whatever has the keyboard's focus.
void paintFocusRing(QPainter& painter, const QRectF& area, double radius, const QPalette& palette);
/// A small arrowhead, pointing down, up or right.
void paintChevron(QPainter& painter, QPointF centre, Qt::ArrowType direction, const QColor& colour);

} // namespace yendor::ui
