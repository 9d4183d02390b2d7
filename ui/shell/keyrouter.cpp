#include "ui/shell/keyrouter.h"

#include "ui/shell/pastereader.h"
#include "ui/shell/searchdialog.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace yendor::ui {
namespace {

std::optional<QClipboard::Mode> sourceOf(const QKeyEvent& key)
{
    if (key.keyCombination() == (Qt::SHIFT | Qt::Key_Insert)) {
        return PasteReader::selectionMode();
    }
    return key.matches(QKeySequence::Paste) ? std::optional(QClipboard::Clipboard) : std::nullopt;
}

std::optional<QClipboard::Mode> pastedFrom(const QEvent& event)
{
    if (event.type() == QEvent::MouseButtonRelease
        && static_cast<const QMouseEvent&>(event).button() == Qt::MiddleButton) {
        return PasteReader::selectionMode();
    }
    return event.type() == QEvent::KeyPress ? sourceOf(static_cast<const QKeyEvent&>(event)) : std::nullopt;
}

} // namespace

KeyRouter::KeyRouter(PasteReader& reader, QWidget* window)
    : QObject(window), m_reader(reader)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::MouseButtonRelease)
        || !watched->isWidgetType()) {
        return false;
    }
    QWidget* window = static_cast<QWidget*>(watched)->window();
    auto* search = window->parent() == parent() ? qobject_cast<SearchDialog*>(window) : nullptr;
    if (window != parent() && !search) {
        return false;
    }
    // The window's actions do not reach into a dialog, and the middle button has none.
    if (const auto source = pastedFrom(*event); source && (search || type == QEvent::MouseButtonRelease)) {
        if (qobject_cast<QLineEdit*>(watched) && !m_reader.holdsGameText(*source, *watched)) {
            return false;
        }
        if (search) {
            search->reject();
        }
        event->accept();
        m_reader.readFrom(*source);
        return true;
    }
    // A field claims a key by accepting this event. Left unaccepted, the key goes to the window's action.
    if (type == QEvent::ShortcutOverride && !search && isForTheGame(*static_cast<QKeyEvent*>(event), *watched)) {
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
    if (const auto source = sourceOf(key)) {
        return m_reader.holdsGameText(*source, field);
    }
    return key.keyCombination() == (Qt::CTRL | Qt::Key_K); // on X11, "delete to the end of the line"
}

} // namespace yendor::ui
