#include "ui/shell/mainwindow.h"
#include "ui/shell/quitsignals.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QApplication>
#include <QDir>

#include <csignal>

/// `victim FOLDER [terminate]`: the real window, which makes one edit, turns to the last page, and waits to be killed
/// or sends itself SIGTERM.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    yendor::ui::quitOnSignals();
    const QDir folder(QApplication::arguments().value(1));
    yendor::ui::MainWindow window(yendor::ui::almanacTools(), {folder.filePath("settings.ini"), folder.path()});
    window.show();
    window.document().edit("play", [](yendor::Game& game) { game.staff.start.turn = 4200; });
    window.workspace().follow({"errata"});
    if (QApplication::arguments().contains("terminate")) {
        std::raise(SIGTERM);
    }
    return QApplication::exec();
}
