#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// Takes game text from the clipboard, a drop or a file, shows it to every tool, and opens the preview.
class PasteReader : public QObject
{
    Q_OBJECT

public:
    PasteReader(GameDocument& document, QList<Tool> tools, QWidget* window);

    void readClipboard();
    void readFile(const QString& path);
    void readText(const QString& text);

    /// Whether a paste into `field` is meant for the tools: several lines, or one sentence in which a tool finds
    /// something. A field whose property "takesMessages" is true keeps single lines.
    [[nodiscard]] bool clipboardHasGameText(const QObject& field) const;

signals:
    void applied(const yendor::Link& destination, const QString& summary);

private:
    [[nodiscard]] std::vector<std::unique_ptr<Findings>> findIn(const QStringList& lines) const;

    GameDocument& m_document;
    QList<Tool> m_tools;
    QWidget* m_window;
};

} // namespace yendor::ui
