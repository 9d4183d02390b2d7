#pragma once

#include "core/game/game.h"
#include "ui/shell/theme.h"

#include <QSettings>
#include <QTimer>

class QMainWindow;

namespace yendor::ui {

class GameDocument;
class Workspace;

/// Remembers the window between runs: its theme, place, page and version of the game.
class WindowSettings : public QSettings
{
    Q_OBJECT

public:
    /// Applies the theme. Before any widget is made, that spares restyling them all.
    explicit WindowSettings(const QString& file);

    /// An empty game of the version that was last played.
    [[nodiscard]] Game firstGame() const;
    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);

    /// Puts the window as it was, and from then on saves each change.
    void attach(QMainWindow& window, Workspace& workspace, const GameDocument& document);
    void save();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<QVariantMap()> m_current;
    QTimer m_delay;
};

} // namespace yendor::ui
