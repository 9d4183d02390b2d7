#pragma once

#include "ui/widgets/fold.h"

class QPlainTextEdit;

namespace yendor::ui {

/// "Show the working": opens to a figure's formula with the numbers filled in, the game version and the source.
/// It starts closed. Long text scrolls.
class Working : public Fold
{
    Q_OBJECT

public:
    explicit Working(QWidget* parent = nullptr);

    /// Plain text. With none, the disclosure is disabled.
    void setText(const QString& text);
    void setLines(const QStringList& lines) { setText(lines.join(u'\n')); }
    [[nodiscard]] QString text() const { return m_text; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateBody();

    QString m_text;
    QPlainTextEdit* m_body = nullptr; // made when first opened
};

} // namespace yendor::ui
