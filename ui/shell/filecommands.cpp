#include "ui/shell/filecommands.h"

#include "core/common/inputerror.h"
#include "core/words/unsaved.h"
#include "ui/shell/session.h"
#include "ui/widgets/textsafety.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QtConcurrentRun>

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

void FileCommands::restore(const QString& file)
{
    const QStringList problems = m_session.restore(file, recentFiles().value(0));
    if (!file.isEmpty()) {
        rememberFile();
    }
    QTimer::singleShot(0, this, [this, problems] { // once the window is up
        if (m_session.lockedGame()) {
            offerLockedGame(problems);
        } else if (!problems.isEmpty()) {
            showProblem(m_window, tr("There was a problem in opening the game."), problems.join(u'\n'));
        } else if (std::ranges::any_of(m_session.unsavedGames(),
                                       [](const Autosave::Unsaved& game) { return !game.snapshot.replaced; })) {
            emit statusMessage(tr("Another game with unsaved changes is kept under File, Open Recent."));
        }
    });
}

void FileCommands::startNew()
{
    whenSettled([this] {
        m_session.startNew();
        emit statusMessage(tr("Started a new game."));
    });
}

void FileCommands::openFrom(const QString& folder)
{
    QFileDialog* dialog = newFileDialog(m_window, tr("Open Game"), folder, gameFilter());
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
    const auto refuse = [this](const InputError& error) {
        showProblem(m_window, tr("The game was not opened, and nothing has changed."), error.message());
    };
    try {
        m_session.checkOpens(path);
    } catch (const InputError& error) {
        refuse(error);
        return;
    }
    whenSettled([this, path, refuse] {
        try {
            m_session.open(path);
            rememberFile();
            emit statusMessage(tr("Opened %1.").arg(QDir::toNativeSeparators(m_session.path())));
        } catch (const InputError& error) {
            refuse(error);
        }
    });
}

void FileCommands::chooseGameText()
{
    QFileDialog* dialog =
        newFileDialog(m_window, tr("Read Game Text"), usualFolder(),
                      tr("Text and recordings (*.txt *.log *.ttyrec* *.cast *.gz *.bz2 *.xz *typescript*)"));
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
        menu.addAction(withoutMnemonics(unsavedGameLabel(game)), this, [this, slot = game.slot] { recover(slot); });
    }
    if (const QString older = m_session.olderGamesFolder(); QFileInfo::exists(older)) {
        menu.addAction(tr("Older Replaced Games…"), this, [this, older] { openFrom(older); });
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
    if (!m_session.isOnlyCopy()) {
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

void FileCommands::offerLockedGame(const QStringList& problems)
{
    const Autosave::Unsaved& game = m_session.lockedGame().value();
    const QString offer =
        tr("Your last game was not opened. %1\n\n%2\n\nOpen a copy of it? It also waits under File, Open Recent.")
            .arg(game.lockDoubt, unsavedGameLabel(game));
    auto* box = new QMessageBox(QMessageBox::Question, tr("Locked Game"), (problems + QStringList(offer)).join("\n\n"),
                                QMessageBox::Open | QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Open);
    connect(box, &QDialog::finished, this, [this, box, slot = game.slot] {
        if (box->standardButton(box->clickedButton()) == QMessageBox::Open) {
            recover(slot);
        }
    });
    box->open();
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
