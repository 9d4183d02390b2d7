#include "ui/shell/windowsettings.h"

#include "ui/shell/workspace.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QScreen>

namespace yendor::ui {

WindowSettings::WindowSettings(const QString& file)
    : QSettings(file, QSettings::IniFormat)
{
    applyTheme(theme());
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
}

Game WindowSettings::firstGame() const
{
    Game game{.version = fromKey<GameVersion>(value("version").toString()).value_or(Game().version.shown())};
    game.fitLedger();
    return game;
}

Theme WindowSettings::theme() const
{
    return fromKey<Theme>(value("theme").toString()).value_or(Theme::System);
}

void WindowSettings::setTheme(Theme theme)
{
    applyTheme(theme);
    setValue("theme", keyOf(theme));
}

void WindowSettings::attach(QMainWindow& window, Workspace& workspace, const GameDocument& document)
{
    m_current = [&] {
        return QVariantMap{{"geometry", window.saveGeometry()},
                           {"page", workspace.currentPageId()},
                           {"version", keyOf(document.game().version.shown())}};
    };
    connect(&m_delay, &QTimer::timeout, this, &WindowSettings::save);
    connect(qApp, &QCoreApplication::aboutToQuit, this, &WindowSettings::save);
    connect(&workspace, &Workspace::pageChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &GameDocument::changed, &m_delay, qOverload<>(&QTimer::start));
    window.installEventFilter(this);
    if (!window.restoreGeometry(value("geometry").toByteArray())) {
        window.resize(QSize(1280, 800).boundedTo(window.screen()->availableSize() * 0.95));
    }
    workspace.follow({value("page").toString()});
}

void WindowSettings::save()
{
    m_delay.stop();
    const QVariantMap current = m_current();
    for (const auto& [key, now] : current.asKeyValueRange()) {
        if (value(key) != now) {
            setValue(key, now);
        }
    }
}

bool WindowSettings::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        m_delay.start();
    }
    return false;
}

} // namespace yendor::ui
