#include "ui/shell/filecommands.h"

#include "core/common/inputerror.h"
#include "ui/shell/session.h"
#include "ui/widgets/textsafety.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace yendor::ui {
namespace {

constexpr auto recentFilesKey = "recentFiles";

QString gameFilter()
{
    return FileCommands::tr("Saved games (*.json)");
}

} // namespace

FileCommands::FileCommands(Session& session, QSettings& settings, QWidget* window)
    : QObject(window), m_session(session), m_settings(settings), m_window(window)
{
}

void FileCommands::open()
{
    QFileDialog* dialog = newDialog(tr("Open Game"), gameFilter());
    connect(dialog, &QFileDialog::fileSelected, this, &FileCommands::openPath, Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::openPath(const QString& path)
{
    if (QFileInfo(path).size() <= SavedFile::largeSize) {
        openNow(path);
        return;
    }
    QtConcurrent::run([path] { std::ignore = SavedFile::peek(path); }).then(this, [=, this](const QFuture<void>&) {
        openNow(path); // which meets any error again, and tells of it
    });
}

void FileCommands::openNow(const QString& path)
{
    try {
        m_session.openFile(path);
        rememberFile();
        emit statusMessage(tr("Opened %1.").arg(QDir::toNativeSeparators(m_session.path())));
    } catch (const InputError& error) {
        showProblem(m_window, tr("The game was not opened, and nothing has changed."), error.message());
    }
}

void FileCommands::save()
{
    m_session.path().isEmpty() ? saveAs(m_session.openId()) : saveTo(m_session.path(), m_session.openId());
}

void FileCommands::saveAs(const QString& id)
{
    QFileDialog* dialog = newDialog(tr("Save Game As"), gameFilter());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix("json");
    dialog->selectFile(id != m_session.openId() || m_session.path().isEmpty() ? tr("game.json") : m_session.path());
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, id](const QString& path) { saveTo(path, id); },
        Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::saveTo(const QString& path, const QString& id)
{
    try {
        m_session.saveAs(path, id);
        rememberFile();
        emit statusMessage(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    } catch (const InputError& error) {
        showProblem(m_window, tr("The game was not saved. It is still here: use Save As to put it somewhere else."),
                    error.message());
    }
}

void FileCommands::chooseGameText()
{
    QFileDialog* dialog =
        newDialog(tr("Read Game Text"),
                  tr("Text and recordings (*.txt *.log *.ttyrec* *.cast *.gz *.bz2 *.xz *.zst *typescript*)"));
    connect(dialog, &QFileDialog::fileSelected, this, &FileCommands::gameTextChosen, Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::rememberFile()
{
    constexpr qsizetype mostRecent = 8;
    if (const QString path = m_session.path(); !path.isEmpty()) {
        QStringList files = recentFiles();
        files.removeAll(path);
        files.prepend(path);
        m_settings.setValue(recentFilesKey, files.mid(0, mostRecent));
    }
}

void FileCommands::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openPath(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

QFileDialog* FileCommands::newDialog(const QString& title, const QString& filter) const
{
    const QStringList files = recentFiles();
    const QString folder = files.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                           : QFileInfo(files.first()).path();
    auto* dialog = new QFileDialog(m_window, title, folder, filter + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QStringList FileCommands::recentFiles() const
{
    return m_settings.value(recentFilesKey).toStringList();
}

} // namespace yendor::ui
