#include "app/play/play.h"

#include "core/common/inputerror.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include "app/play/monitor.h"
#include "app/play/passthrough.h"
#include "app/play/recorder.h"
#include "app/play/recordings.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <ostream>
#include <system_error>
#endif

namespace yendor::app {
namespace {

class PlayText
{
    Q_DECLARE_TR_FUNCTIONS(Play)
};

#ifdef Q_OS_UNIX

struct PlayRequest {
    QStringList command;
    QString recording;
    bool wantsWindow = true;
};

PlayRequest playRequest(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.addOptions({{"record", {}, "file"}, QCommandLineOption("no-window")});
    if (!parser.parse(QStringList("play") + arguments)) {
        throw InputError(parser.errorText());
    }
    PlayRequest request{parser.positionalArguments(), parser.value("record"), !parser.isSet("no-window")};
    if (request.command.isEmpty()) {
        throw InputError(PlayText::tr("Name the game's command, as in: yendor-almanac play -- nethack"));
    }
    const QString program = request.command.first();
    if (program.contains(u'/') ? !QFileInfo(program).isExecutable()
                               : QStandardPaths::findExecutable(program).isEmpty()) {
        throw InputError(PlayText::tr("There is no program called \"%1\".").arg(program));
    }
    if (!takesMoreRecords(request.recording)) {
        throw InputError(
            PlayText::tr("%1 exists and is not a whole ttyrec, so nothing can be added to it.").arg(request.recording));
    }
    return request;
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

#ifdef Q_OS_UNIX

void play(const QStringList& arguments, std::ostream& err)
{
    PlayRequest request = playRequest(arguments);
    if (request.recording.isEmpty()) {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recordings";
        pruneRecordings(folder, keptRecordingMegabytes * 1024 * 1024);
        request.recording = newRecordingPath(folder);
    }
    Recorder recorder(request.recording);
    if (request.wantsWindow && recorder.problem().isEmpty()) {
        startWindow(request.recording);
    }

    QByteArrayList command;
    std::ranges::transform(request.command, std::back_inserter(command), &QFile::encodeName);
    int status = 0;
    try {
        status = passThrough(command, recorder);
    } catch (const std::system_error& error) {
        throw InputError(PlayText::tr("Cannot start the game: %1.").arg(QString::fromLocal8Bit(error.what())));
    }
    recorder.finish();
    if (const QString problem = recorder.problem(); !problem.isEmpty()) {
        const QString notice = PlayText::tr("The game was not recorded to its end in %1: %2.");
        err << "yendor-almanac: " << notice.arg(request.recording, problem).toStdString() << '\n' << std::flush;
    }
    exitLike(status);
}

#else

void play(const QStringList&, std::ostream&)
{
    throw InputError(PlayText::tr("play needs a Unix terminal. Have your terminal keep a log, and follow that."));
}

#endif

} // namespace yendor::app
