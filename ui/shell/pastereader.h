#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// Takes game text from the clipboard, a drop or a file, shows it to every tool, and opens the preview.
///
/// The paste key reaches it even from inside a text field of the window, if the clipboard has several lines, or one
/// sentence in which a tool finds something. A field whose property "takesMessages" is true keeps single lines.
class PasteReader : public QObject
{
    Q_OBJECT

public:
    PasteReader(GameDocument& document, QList<Tool> tools, QWidget* window);

    void readClipboard();
    void readFile(const QString& path);
    void readText(const QString& text);

signals:
    void applied(const yendor::ui::Link& destination, const QString& summary);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::vector<std::unique_ptr<Findings>> findIn(const QStringList& lines) const;
    [[nodiscard]] bool isGameText(const QString& text, const QObject& field) const;
    void watchField(QWidget* before, QWidget* now);

    GameDocument& m_document;
    QList<Tool> m_tools;
    QWidget* m_window;
};

} // namespace yendor::ui
