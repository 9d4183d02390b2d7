#include "app/play/play.h"

#include "core/common/inputerror.h"

#include <QCoreApplication>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include "app/play/monitor.h"
#include "app/play/passthrough.h"
#include "app/play/recorder.h"
#include "app/play/recordings.h"
#include "app/play/timeoption.h"
#include "core/common/names.h"

#include <QFileInfo>
#include <QProcess>

#include <ostream>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace yendor::app {
namespace {

class PlayText
{
    Q_DECLARE_TR_FUNCTIONS(Play)
};

#ifdef Q_OS_UNIX

/// Its words stay bytes, since they need not be text.
struct PlayRequest {
    QByteArrayList command{};
    QByteArray recording{};
    bool wantsWindow = true;
};

PlayRequest playRequest(QByteArrayList words)
{
    PlayRequest request;
    while (words.value(0).startsWith('-')) {
        const QByteArray option = words.takeFirst();
        if (option == "--") {
            break;
        }
        if (option == "--no-window") {
            request.wantsWindow = false;
        } else if (option.startsWith("--record=")) {
            request.recording = option.mid(option.indexOf('=') + 1);
        } else if (option != "--record") {
            throw InputError(PlayText::tr("Unknown option %1.").arg(inQuotes(QFile::decodeName(option))));
        } else if (words.value(0).isEmpty() || words.first().startsWith("--")) {
            throw InputError(PlayText::tr("--record needs a file's name, as in: play --record game.ttyrec -- nethack"));
        } else {
            request.recording = words.takeFirst();
        }
    }
    if (words.isEmpty()) {
        throw InputError(PlayText::tr("Name the game's command, as in: yendor-almanac play -- nethack"));
    }
    request.command = words;
    return request;
}

/// The file that would be run.
QString programFile(const QByteArray& word)
{
    const QString name = QFile::decodeName(word);
    const QString file = word.contains('/') ? name : QStandardPaths::findExecutable(name);
    if (word.contains('/') ? access(word.constData(), X_OK) != 0 : file.isEmpty()) {
        throw InputError(PlayText::tr("There is no program called \"%1\".").arg(name));
    }
    return file;
}

int runRecorded(const PlayRequest& request, const QString& program, Recorder& recorder)
{
    const TimeOption time(program, QProcessEnvironment::systemEnvironment());
    if (!time.options().isEmpty()) {
        qputenv("NETHACKOPTIONS", QFile::encodeName(time.options()));
    }
    try {
        return passThrough(request.command, recorder);
    } catch (const std::system_error& error) {
        throw InputError(PlayText::tr("Cannot start the game: %1.").arg(QString::fromLocal8Bit(error.what())));
    }
}

/// The window is in a session of its own, and shares nothing with the game but the file.
void startWindow(const QString& recording)
{
    QProcess window;
    window.setProgram(QCoreApplication::applicationFilePath());
    window.setArguments({"follow", QFileInfo(recording).absoluteFilePath()});
    window.setStandardInputFile(QProcess::nullDevice());
    window.setStandardOutputFile(QProcess::nullDevice());
    window.setStandardErrorFile(QProcess::nullDevice());
    window.startDetached();
}

#endif

} // namespace

QString recordingsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recordings";
}

#ifdef Q_OS_UNIX

void fillStandardStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR); // it takes the lowest free number
        }
    }
}

void play(const QByteArrayList& arguments, std::ostream& err)
{
    PlayRequest request = playRequest(arguments);
    const QString program = programFile(request.command.first());
    if (request.recording.isEmpty()) {
        pruneRecordings(recordingsFolder(), keptRecordingMegabytes << 20);
        request.recording = QFile::encodeName(newRecordingPath(recordingsFolder()));
    }
    const QString recording = QFile::decodeName(request.recording);
    if (!takesMoreRecords(request.recording)) {
        throw InputError(
            PlayText::tr("%1 exists and is not a whole ttyrec, so nothing can be added to it.").arg(recording));
    }
    Recorder recorder(request.recording, oneRecordingMegabytes << 20);
    if (request.wantsWindow && recorder.problem().isEmpty()) {
        startWindow(recording);
    }

    const int status = runRecorded(request, program, recorder);
    recorder.finish();
    if (const QString problem = recorder.problem(); !problem.isEmpty()) {
        const QString notice = PlayText::tr("The game was not recorded to its end in %1: %2.");
        err << "yendor-almanac: " << printable(notice.arg(recording, problem)).toStdString() << '\n' << std::flush;
    }
    exitLike(status);
}

#else

void fillStandardStreams() {}

void play(const QByteArrayList&, std::ostream&)
{
    throw InputError(PlayText::tr("play needs a Unix terminal. Have your terminal keep a log, and follow that."));
}

#endif

} // namespace yendor::app
