#include "ui/shell/keyrouter.h"

#include "ui/shell/pastereader.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace yendor::ui {

KeyRouter::KeyRouter(const PasteReader& reader, QWidget* window)
    : QObject(window), m_reader(reader)
{
    connect(qApp, &QApplication::focusChanged, this, [this, window](QWidget* before, QWidget* now) {
        if (before) {
            before->removeEventFilter(this);
        }
        if (now && now->window() == window) {
            now->installEventFilter(this);
        }
    });
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    // A field claims a key by accepting this event. Left unaccepted, the key goes to the window's action.
    if (event->type() == QEvent::ShortcutOverride && isForTheGame(*static_cast<QKeyEvent*>(event), *watched)) {
        event->ignore();
        return true;
    }
    return false;
}

bool KeyRouter::isForTheGame(const QKeyEvent& key, const QObject& field) const
{
    const auto* line = qobject_cast<const QLineEdit*>(&field);
    if (key.matches(QKeySequence::Undo)) {
        return !line || !line->isUndoAvailable() || line->text().isEmpty();
    }
    if (key.matches(QKeySequence::Redo)) {
        return !line || !line->isRedoAvailable() || line->text().isEmpty();
    }
    if (key.matches(QKeySequence::Paste)) {
        return m_reader.clipboardHasGameText(field);
    }
    return key.keyCombination() == (Qt::CTRL | Qt::Key_K); // on X11, "delete to the end of the line"
}

} // namespace yendor::ui
