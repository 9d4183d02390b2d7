#include "app/play/statuscommand.h"

#include "core/common/inputerror.h"
#include "core/common/names.h"
#include "core/game/recordingreader.h"
#include "core/read/terminal/recordingwatcher.h"
#include "core/storage/gamelist.h"
#include "core/words/alert.h"
#include "core/words/variants.h"

#include <QEventLoop>
#include <QFileInfo>

#include <iostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace yendor::app {
namespace {

/// The answer for the game in a recording, kept up to date as that grows.
class FollowedAnswer
{
public:
    explicit FollowedAnswer(const QString& path)
        : m_path(path), m_reader(path, GameList(GameList::usualFolder()).otherGames())
    {
    }

    /// Throws InputError if no game is shown.
    [[nodiscard]] QString line()
    {
        if (m_reader.hasNews()) {
            m_update = m_reader.read(m_update.game);
            m_analysis.follow(m_update.game);
        }
        if (!m_update.problem.isEmpty() && QFileInfo::exists(m_path)) {
            throw InputError(m_update.problem);
        }
        if (m_update.variant) {
            throw InputError(words::variantHeadline(*m_update.variant));
        }
        if (!m_update.showsGame) {
            throw InputError(QFileInfo(m_path).isFile() ? read::RecordingReader::noGameFound()
                                                        : now::Text::tr("No game has been recorded yet."));
        }
        return printable(now::answerInOneLine(m_analysis));
    }

private:
    QString m_path;
    read::RecordingReader m_reader;
    read::RecordingReader::Update m_update;
    GameAnalysis m_analysis;
};

bool isScreen([[maybe_unused]] const std::ostream& out)
{
#ifdef Q_OS_UNIX
    return &out == &std::cout && isatty(STDOUT_FILENO) != 0;
#else
    return false;
#endif
}

} // namespace

void printStatus(const QString& path, std::ostream& out)
{
    out << FollowedAnswer(path).line().toStdString() << '\n' << std::flush;
}

void watchStatus(const QString& path, std::ostream& out)
{
    FollowedAnswer answer(path);
    read::RecordingWatcher watcher(path);
    QEventLoop loop;
    QObject::connect(&watcher, &read::RecordingWatcher::changed, &loop, &QEventLoop::quit);
    for (QString shown; out; loop.exec()) {
        watcher.renew();
        QString line;
        try {
            line = answer.line();
        } catch (const InputError& error) {
            line = printable(error.message());
        }
        if (std::exchange(shown, line) != line) {
            // On a screen it takes the last one's place, so that a pane of one row will do.
            out << (isScreen(out) ? "\x1b[H\x1b[J" + line : line + u'\n').toStdString() << std::flush;
        }
    }
}

} // namespace yendor::app
