#include "ui/shell/session.h"

#include "core/common/inputerror.h"
#include "ui/shell/gamedocument.h"

namespace yendor::ui {

Session::Session(GameDocument& document, const QString& folder, QObject* parent)
    : QObject(parent), m_document(document), m_folder(folder), m_autosave(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(400));
    connect(&m_delay, &QTimer::timeout, this, &Session::flush);
    connect(&document, &GameDocument::changed, this, &Session::noteChange);
}

QStringList Session::restore(const QString& file)
{
    QStringList problems;
    if (!file.isEmpty()) {
        const auto editsToFile = [path = SavedFile::resolved(file)](const QString&, const Snapshot& snapshot) {
            return snapshot.modified && snapshot.file == path;
        };
        try {
            open(file);
            if (const auto snapshot = m_autosave.resume(editsToFile, problems)) {
                adopt(*snapshot, problems);
            }
            return problems;
        } catch (const InputError& error) {
            problems << error.message();
        }
    }
    if (const auto snapshot = m_autosave.resume([](const QString&, const Snapshot&) { return true; }, problems)) {
        adopt(*snapshot, problems);
    }
    problems.removeDuplicates();
    return problems;
}

QStringList Session::recover(const QString& slot)
{
    QStringList problems;
    const auto isWanted = [&](const QString& candidate, const Snapshot&) { return candidate == slot; };
    if (const auto snapshot = m_autosave.resume(isWanted, problems)) {
        adopt(*snapshot, problems);
        noteChange(); // makes it the newest, and so the one that the next start brings back
    } else if (problems.isEmpty()) {
        problems << tr("Another running copy has taken up that game.");
    }
    return problems;
}

void Session::startNew()
{
    m_file.reset();
    m_gameInFile.reset();
    m_document.reset({.version = m_document.game().version});
}

void Session::open(const QString& path)
{
    auto file = hold(path);
    m_gameInFile = file->read();
    m_file = std::move(file);
    m_document.reset(*m_gameInFile);
}

void Session::saveAs(const QString& path)
{
    auto file = hold(path);
    file->write(m_document.game());
    m_file = std::move(file);
    m_gameInFile = m_document.game();
    noteChange();
    flush();
}

bool Session::isModified() const
{
    const Game& game = m_document.game();
    return m_file ? game != m_gameInFile : game != Game{.version = game.version, .rules = game.rules};
}

void Session::flush()
{
    m_delay.stop();
    if (!m_behind) {
        return;
    }
    QString problem;
    try {
        m_autosave.write({.game = m_document.game(),
                          .file = path(),
                          .fingerprint = m_file ? m_file->fingerprint() : QString(),
                          .modified = isModified()});
        m_behind = false;
    } catch (const InputError& error) {
        problem = error.message();
    }
    if (std::exchange(m_autosaveProblem, problem) != problem) {
        emit autosaveProblemChanged();
    }
}

void Session::adopt(const Snapshot& snapshot, QStringList& problems)
{
    m_file.reset();
    m_gameInFile.reset();
    try {
        if (!snapshot.file.isEmpty()) {
            auto file = std::make_shared<SavedFile>(snapshot.file, m_folder, snapshot.fingerprint);
            if (!snapshot.modified) {
                m_gameInFile = file->read(); // it may have been edited since
            }
            m_file = std::move(file);
        }
    } catch (const InputError& error) {
        problems << error.message() << tr("The game has come back from the autosave, without a name.");
    }
    m_document.reset(m_gameInFile.value_or(snapshot.game));
    if (path() == snapshot.file) {
        m_behind = false;
        m_delay.stop();
    }
}

void Session::noteChange()
{
    m_behind = true;
    if (!m_delay.isActive()) { // not restarted, or steady typing would put it off for ever
        m_delay.start();
    }
    emit stateChanged();
}

std::shared_ptr<SavedFile> Session::hold(const QString& path) const
{
    return m_file && m_file->path() == SavedFile::resolved(path) ? m_file : std::make_shared<SavedFile>(path, m_folder);
}

} // namespace yendor::ui
