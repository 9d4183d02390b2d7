#include "app/commandline.h"
#include "app/play/play.h"
#include "core/common/files.h"
#include "core/common/names.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/quitsignals.h"
#include "ui/shell/singleinstance.h"
#include "ui/tools.h"

#include <QApplication>
#include <QDir>
#include <QLockFile>

#include <iostream>

namespace {

/// Qt aborts, after a screenful of warnings, when it cannot open a window. This stands in while it tries.
void explainFailedStart(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    static QStringList reasons;
    if (type != QtFatalMsg) {
        reasons << message.simplified();
        return;
    }
    const bool noDisplay = qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
                           && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const QString reason = noDisplay           ? "no display was found."
                           : reasons.isEmpty() ? message.simplified()
                                               : reasons.join("; ") + u'.';
    std::cerr << "yendor-almanac: Cannot open the window: " << yendor::printable(reason).toStdString()
              << " For the commands that need no window, see yendor-almanac --help.\n";
    std::_Exit(yendor::app::Refused);
}

/// Qt's warnings quote arguments, such as a style that it does not know.
void printWarning(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    std::cerr << yendor::printable(qFormatLogMessage(type, context, message)).toStdString() << '\n';
}

/// `decoded`, unless decoding spoilt it, as it does a file name that is not UTF-8.
QString argumentText(const QString& decoded, const char* bytes)
{
    return decoded.contains(QChar::ReplacementCharacter) ? yendor::pathFromBytes(bytes) : decoded;
}

bool isTakenByOpenWindow(int argc, char** argv, const QString& followed)
{
    const QCoreApplication application(argc, argv); // it needs no display
    return yendor::ui::SingleInstance::offer(yendor::GameList::usualFolder(), followed);
}

int runWindow(int argc, char** argv, const QString& followed)
{
    // Of two that start together, the second waits until the first can take its path.
    QDir().mkpath(yendor::GameList::usualFolder());
    QLockFile starting(yendor::GameList::usualFolder() + "/starting.lock");
    if (!followed.isEmpty()) {
        starting.tryLock(std::chrono::seconds(5));
    }
    if (!followed.isEmpty() && isTakenByOpenWindow(argc, argv, followed)) {
        return yendor::app::Success;
    }
    qInstallMessageHandler(explainFailedStart);
    const QApplication application(argc, argv);
    qInstallMessageHandler(printWarning);
    yendor::ui::quitOnSignals();

    QApplication::setDesktopFileName("yendor-almanac");
    yendor::ui::MainWindow window(
        yendor::ui::almanacTools(), yendor::ui::Places::forThisUser(),
        argc > 1 && followed.isEmpty() ? argumentText(QApplication::arguments().value(1), argv[1]) : QString());
    if (!followed.isEmpty()) {
        window.setAttribute(Qt::WA_ShowWithoutActivating); // the keyboard stays with the game
        window.follow(followed);
    }
    starting.unlock();
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    yendor::app::fillStandardStreams();
    QCoreApplication::setApplicationName("yendor-almanac");
    QCoreApplication::setApplicationVersion(YENDOR_VERSION);

    QStringList arguments;
    std::transform(argv + 1, argv + argc, std::back_inserter(arguments),
                   [](const char* argument) { return argumentText(QString::fromLocal8Bit(argument), argument); });
    if (yendor::app::wantsWindow(arguments)) {
        return runWindow(argc, argv, yendor::app::pathToFollow(arguments));
    }
    const QByteArrayList bytes(argv + 1, argv + argc);
    const QCoreApplication application(argc, argv);
    return yendor::app::runInTerminal(QCoreApplication::arguments().mid(1), {std::cin, std::cout, std::cerr, bytes});
}
