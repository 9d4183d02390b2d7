#pragma once

#include "core/game/pasting.h"

#include <QClipboard>

#include <memory>

namespace yendor::ui {

class ProgressOverlay;
class GameDocument;
class Session;
class Workspace;

/// Takes game text from the clipboard, the selection, a drop or a file, and applies it at once as one undo step. A
/// notice says what was learned, and offers Undo and Review.
class PasteReader : public QObject
{
    Q_OBJECT

public:
    PasteReader(GameDocument& document, Session& session, Workspace& workspace, ProgressOverlay& progress);

    void readClipboard() { readFrom(QClipboard::Clipboard); }
    /// Where the desktop has no selection, or it is empty, this reads the clipboard.
    void readSelection() { readFrom(selectionMode()); }
    void readFrom(QClipboard::Mode source);
    void readFile(const QString& path);
    void readText(const QString& text);

    [[nodiscard]] static QClipboard::Mode selectionMode();
    /// Whether a paste into a field is meant for the game: several lines, or one sentence that tells it something.
    /// A field whose property "takesMessages" is true keeps single lines.
    [[nodiscard]] bool holdsGameText(QClipboard::Mode source, const QObject& field) const;

private:
    struct Applied {
        QString text{};
        Game before{};
        OtherGames others{};
        PastedGame pasted{};
        /// It is the last step of the undo history.
        bool undoable = false;
    };

    /// A few screens' worth. Longer text is read off the interface thread, with its progress shown.
    static constexpr qsizetype longestAtOnce = 32'000;

    void read(const Applied& paste, const PasteAnswers& answers, const std::function<void(Applied)>& apply);
    void announce(const std::shared_ptr<const Applied>& applied, const QString& remark);
    void review(const std::shared_ptr<const Applied>& applied);

    GameDocument& m_document;
    Session& m_session;
    Workspace& m_workspace;
    ProgressOverlay& m_progress;
};

} // namespace yendor::ui
