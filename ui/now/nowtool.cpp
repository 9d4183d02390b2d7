#include "ui/now/nowtool.h"

#include "ui/now/alertbar.h"
#include "ui/now/nowpage.h"
#include "ui/now/playdialog.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace yendor::ui {
namespace {

void addPlay(const WindowParts& window)
{
    Workspace* workspace = &window.workspace;
    auto* play = new QAction(NowPage::tr("&Play..."), workspace);
    play->setObjectName("play");
    play->setShortcut(Qt::CTRL | Qt::Key_P);
    play->setToolTip(NowPage::tr("Start a game in your terminal, and follow it"));
    QObject::connect(play, &QAction::triggered, workspace, [workspace, &settings = window.settings] {
        auto* dialog = new PlayDialog(settings, QProcessEnvironment::systemEnvironment(), workspace->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    QObject::connect(workspace, &Workspace::playRequested, play, &QAction::trigger);
    window.fileMenu.insertAction(window.fileMenu.actions().value(0), play);
    workspace->sidebar().addCommand(play, QIcon(":/icons/play.svg"));
}

void addAlert(const WindowParts& window)
{
    auto* alert = new AlertBar(window.document);
    window.workspace.addAbovePages(alert);
    QObject::connect(alert, &AlertBar::linkActivated, &window.workspace, &Workspace::follow);

    QAction* sound = window.viewMenu.addAction(NowPage::tr("S&ound in an Emergency"));
    sound->setObjectName("sound");
    sound->setCheckable(true);
    sound->setChecked(window.settings.value("sound", true).toBool());
    QObject::connect(sound, &QAction::toggled, alert,
                     [&settings = window.settings](bool on) { settings.setValue("sound", on); });
    QObject::connect(alert, &AlertBar::emergencyBegan, sound, [alert, sound] {
        if (sound->isChecked() && alert->window()->isVisible()) {
            QApplication::beep();
        }
    });
}

} // namespace

Tool nowTool(const QList<Tool>& parts)
{
    return {.title = NowPage::tr("Now"),
            .pages = {{nowPageId, NowPage::tr("Now"), makePage<NowPage>,
                       NowPage::tr("Prayer, the next gift, altars, your amulets and what happened lately."), true}},
            .fillExample =
                [parts](Game& game) {
                    const auto known = game.knownVersion();
                    game = {.rules = game.rules};
                    game.chooseVersion(known > GameVersion::NetHack322 ? *known : GameVersion::FiqHack);
                    for (const Tool& part : parts) {
                        part.fillExample(game);
                    }
                },
            .extendWindow =
                [](const WindowParts& window) {
                    addPlay(window);
                    addAlert(window);
                }};
}

} // namespace yendor::ui
