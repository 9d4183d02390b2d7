#pragma once

#include "ui/widgets/look.h"

class QPushButton;

namespace yendor::ui {

/// A rounded panel that holds one subject. Promote a QWidget to it and lay out its children as usual: the card supplies
/// the padding, and a Banner, table or chart inside it drops its own frame. `title` and `link` are dynamic properties.
class Card : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString title READ title WRITE setTitle)
    Q_PROPERTY(QString link READ link WRITE setLink)
    /// A click anywhere on it follows the link.
    Q_PROPERTY(bool clickable MEMBER m_clickable)
    Q_PROPERTY(int padding MEMBER m_padding WRITE setPadding)

public:
    explicit Card(QWidget* parent = nullptr);

    /// Plain text, shown in small capitals. With no title and no link there is no top line.
    void setTitle(const QString& title);
    [[nodiscard]] QString title() const { return m_title; }
    /// The text of a link at the top right, which emits linkClicked().
    void setLink(const QString& text);
    [[nodiscard]] QString link() const;
    /// Any but Neutral tints the whole card. Keep it for an alert.
    void setTone(Tone tone);
    /// space::padding by default; less suits a card that holds only a list.
    void setPadding(int padding);

    [[nodiscard]] static bool holds(const QWidget* widget);

signals:
    void linkClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect topLine() const;
    void arrange();

    QString m_title;
    Tone m_tone = Tone::Neutral;
    bool m_clickable = false;
    int m_padding = space::padding;
    QPushButton* m_link;
};

} // namespace yendor::ui
