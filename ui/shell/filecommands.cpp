#include "ui/shell/filecommands.h"

#include "core/common/inputerror.h"
#include "ui/shell/session.h"
#include "ui/widgets/textsafety.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace yendor::ui {
namespace {

constexpr auto recentFilesKey = "recentFiles";

QFileDialog* newFileDialog(QWidget* window, const QString& title, const QString& folder, const QString& filter)
{
    auto* dialog = new QFileDialog(window, title, folder, filter + ";;" + FileCommands::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QString gameFilter()
{
    return FileCommands::tr("Saved games (*.json)");
}

} // namespace

FileCommands::FileCommands(Session& session, QSettings& settings, QWidget* window)
    : QObject(window), m_session(session), m_settings(settings), m_window(window)
{
}

void FileCommands::startNew()
{
    whenSettled([this] {
        m_session.startNew();
        emit statusMessage(tr("Started a new game."));
    });
}

void FileCommands::open()
{
    QFileDialog* dialog = newFileDialog(m_window, tr("Open Game"), usualFolder(), gameFilter());
    connect(dialog, &QFileDialog::fileSelected, this, &FileCommands::openPath, Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::openPath(const QString& path)
{
    whenSettled([this, path] {
        try {
            m_session.open(path);
            rememberFile();
            emit statusMessage(tr("Opened %1.").arg(QDir::toNativeSeparators(m_session.path())));
        } catch (const InputError& error) {
            showProblem(m_window, tr("The game was not opened, and nothing has changed."), error.message());
        }
    });
}

void FileCommands::chooseGameText()
{
    QFileDialog* dialog = newFileDialog(m_window, tr("Read Game Text"), usualFolder(), tr("Text files (*.txt *.log)"));
    connect(dialog, &QFileDialog::fileSelected, this, &FileCommands::gameTextChosen, Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openPath(path); });
    }
    for (const Autosave::Unsaved& game : m_session.unsavedGames()) {
        const QString time = QLocale(QLocale::English, QLocale::UnitedKingdom).toString(game.time, "d MMM, HH:mm");
        const QString text = game.file.isEmpty()
                                 ? tr("Unsaved game of %1").arg(time)
                                 : tr("Unsaved changes of %1 to %2").arg(time, QFileInfo(game.file).fileName());
        menu.addAction(withoutMnemonics(text), this, [this, slot = game.slot] { recover(slot); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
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

void FileCommands::whenSettled(const Next& next)
{
    if (!m_session.isModified()) {
        next();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved Changes"),
                                tr("The open game has changes that are in no file. Save it first?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, box, next] {
        const QMessageBox::StandardButton choice = box->standardButton(box->clickedButton());
        if (choice == QMessageBox::Save) {
            saveThen(next);
        } else if (choice == QMessageBox::Discard) {
            next();
        }
    });
    box->open();
}

void FileCommands::saveThen(const Next& next)
{
    if (m_session.path().isEmpty()) {
        saveAsThen(next);
    } else {
        saveTo(m_session.path(), next);
    }
}

void FileCommands::saveAsThen(const Next& next)
{
    QFileDialog* dialog = newFileDialog(m_window, tr("Save Game As"), usualFolder(), gameFilter());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix("json");
    dialog->selectFile(m_session.path().isEmpty() ? tr("game.json") : m_session.path());
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, next](const QString& path) { saveTo(path, next); },
        Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::saveTo(const QString& path, const Next& next)
{
    try {
        m_session.saveAs(path);
    } catch (const InputError& error) {
        showProblem(m_window, tr("The game was not saved. It is still open: use Save As to put it somewhere else."),
                    error.message());
        return;
    }
    rememberFile();
    emit statusMessage(tr("Saved %1.").arg(QDir::toNativeSeparators(m_session.path())));
    if (next) {
        next();
    }
}

void FileCommands::recover(const QString& slot)
{
    whenSettled([this, slot] {
        if (const QStringList problems = m_session.recover(slot); !problems.isEmpty()) {
            showProblem(m_window, tr("There was a problem in bringing back that game."), problems.join(u'\n'));
        }
    });
}

QStringList FileCommands::recentFiles() const
{
    return m_settings.value(recentFilesKey).toStringList();
}

QString FileCommands::usualFolder() const
{
    const QStringList files = recentFiles();
    return files.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                           : QFileInfo(files.first()).path();
}

} // namespace yendor::ui
