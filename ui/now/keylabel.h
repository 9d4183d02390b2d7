#pragma once

#include "ui/widgets/look.h"

namespace yendor::ui {

/// A label that wraps, and draws each key in square brackets, as in "Eat it [e] [w]", as a key cap.
class KeyLabel : public Label
{
    Q_OBJECT

public:
    explicit KeyLabel(QWidget* parent = nullptr);

    /// Plain text. With none, the label is hidden.
    void setWords(const QString& words);
    [[nodiscard]] QString words() const { return m_words; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void showWords();
    [[nodiscard]] QString imageOf(const QString& key) const;

    QString m_words;
};

} // namespace yendor::ui
