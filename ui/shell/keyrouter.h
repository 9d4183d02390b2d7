#pragma once

#include <QObject>

class QKeyEvent;

namespace yendor::ui {

class PasteReader;

/// A text field keeps the paste, undo and redo keys for itself. This hands them to the window's actions when they are
/// meant for the game: the clipboard holds game text, or the field has no typing of its own to undo. It also makes
/// the middle button paste.
class KeyRouter : public QObject
{
    Q_OBJECT

public:
    KeyRouter(PasteReader& reader, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isForTheGame(const QKeyEvent& key, const QObject& field) const;

    PasteReader& m_reader;
};

} // namespace yendor::ui
