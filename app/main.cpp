#include "app/commandline.h"
#include "ui/shell/mainwindow.h"
#include "ui/tools.h"

#include <QApplication>

#include <iostream>

namespace {

/// Qt aborts, after a screenful of warnings, when it cannot reach a display. This stands in while it tries.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString&)
{
    if (type == QtFatalMsg) {
        std::cerr << "yendor-almanac: Cannot open the window: no display was found. "
                     "For the commands that need none, see yendor-almanac --help.\n";
        std::_Exit(yendor::app::Refused);
    }
}

int runWindow(int argc, char** argv)
{
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);

    QApplication::setDesktopFileName("yendor-almanac");
    yendor::ui::MainWindow window(yendor::ui::almanacTools(), yendor::ui::Places::forThisUser(),
                                  QApplication::arguments().value(1));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("yendor-almanac");
    QCoreApplication::setApplicationVersion(YENDOR_VERSION);

    QStringList arguments;
    std::transform(argv + 1, argv + argc, std::back_inserter(arguments),
                   [](const char* argument) { return QString::fromLocal8Bit(argument); });
    if (yendor::app::wantsWindow(arguments)) {
        return runWindow(argc, argv);
    }
    const QCoreApplication application(argc, argv);
    return yendor::app::runInTerminal(QCoreApplication::arguments().mid(1), {std::cin, std::cout, std::cerr});
}
