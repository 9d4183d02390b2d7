#pragma once

#include "core/words/link.h"

#include <QObject>

#include <optional>

namespace yendor::ui {

class GameDocument;
class Session;

/// Takes game text from the clipboard, a drop or a file, and reads it into the game as one undo step.
class PasteReader : public QObject
{
    Q_OBJECT

public:
    PasteReader(GameDocument& document, Session& session, QWidget* window);

    void readClipboard();
    void readFile(const QString& path);
    void readText(const QString& text);

    /// Whether a paste into `field` is meant for the tools: several lines, or one sentence in which the reader
    /// finds something. A field whose property "takesMessages" is true keeps single lines.
    [[nodiscard]] bool clipboardHasGameText(const QObject& field) const;

signals:
    void applied(const std::optional<yendor::Link>& destination, const QString& summary);

private:
    GameDocument& m_document;
    Session& m_session;
    QWidget* m_window;
};

} // namespace yendor::ui
