#pragma once

#include <QSpinBox>

#include <optional>

namespace yendor::ui {

/// A spin box that never turns what was typed into another number. QSpinBox drops the keys that it dislikes, so 45 in
/// a box that ends at 30 becomes 4. Here the value stays as it was before the typing began, and a note beside the box
/// says what is allowed. It takes "4,200" and "+3" but not "12,5", and setValue() does not disturb typing. With a
/// specialValueText, clearing the box chooses that value. Enter goes no further while the text is refused.
class NumberBox : public QSpinBox
{
    Q_OBJECT
    Q_PROPERTY(bool showsSign MEMBER m_showsSign WRITE setShowsSign)

public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Shows "+3" for 3, as enchantments are written.
    void setShowsSign(bool shows);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    void stepBy(int steps) override;

protected:
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString&) const override {}
    [[nodiscard]] int valueFromText(const QString& text) const override;
    [[nodiscard]] QString textFromValue(int value) const override;

    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Typing {
        int valueBefore = 0;
        QString text;
    };

    [[nodiscard]] QString bareText(QString text) const;
    [[nodiscard]] std::optional<int> allowedValue(const QString& text) const;
    [[nodiscard]] QString whatIsAllowed() const;
    void followTyping(const QString& text);
    /// False if the text was refused.
    bool finishTyping();

    std::optional<Typing> m_typing;
    bool m_showsSign = false;
};

} // namespace yendor::ui
