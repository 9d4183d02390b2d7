#include "ui/shell/mainwindow.h"
#include "ui_mainwindow.h"

#include "core/common/files.h"
#include "core/words/gamesummary.h"
#include "ui/shell/erratapage.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/followcommands.h"
#include "ui/shell/follower.h"
#include "ui/shell/keyrouter.h"
#include "ui/shell/menus.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/progressoverlay.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/textsafety.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QStandardPaths>

namespace yendor::ui {
namespace {

/// QUrl::toLocalFile() spoils a name that is not UTF-8.
QString localPath(const QUrl& url)
{
    const QString path = url.toLocalFile();
    return path.contains(QChar::ReplacementCharacter)
               ? pathFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toUtf8()))
               : path;
}

} // namespace

Places Places::forThisUser()
{
    return {.settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
            .autosaveFolder = GameList::usualFolder()};
}

MainWindow::MainWindow(const QList<Tool>& tools, const Places& places, const QString& file)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_settings(places.settingsFile),
      m_document(m_settings.firstGame()),
      m_session(m_document, places.autosaveFolder, file.isEmpty()),
      m_workspace(new Workspace(m_document, tools + QList{errataTool(tools)}, this)),
      m_progress(new ProgressOverlay(m_workspace, this)),
      m_reader(new PasteReader(m_document, m_session, *m_workspace, *m_progress)),
      m_files(new FileCommands(m_session, m_settings, this)),
      m_follower(new Follower(m_document, m_session, this)),
      m_following(new FollowCommands(*m_follower, m_settings, places.autosaveFolder, this))
{
    m_ui->setupUi(this);
    setWindowIcon(QIcon(":/icons/yendor-almanac.svg"));
    setCentralWidget(m_progress);
    new KeyRouter(*m_reader, this);
    for (const Tool& tool : tools) {
        if (tool.extendWindow) {
            tool.extendWindow({m_document, m_settings, *m_workspace, *m_ui->fileMenu, *m_ui->viewMenu});
        }
    }
    connectMenus({this, m_ui.get(), &m_settings, &m_document, &m_session, m_workspace, m_files, m_following, m_reader});

    // What goes wrong by itself is never a dialog, which would take the keyboard from the game.
    NoticeBar* notice = &m_workspace->notice();
    connect(&m_session, &Session::warned, notice, &NoticeBar::warn);
    connect(m_follower, &Follower::failed, notice, &NoticeBar::warn);
    connect(&m_session.store(), &GameStore::problemChanged, m_workspace,
            [this] { m_workspace->showAutosaveProblem(m_session.store().problem()); });
    connect(&m_document, &GameDocument::refused, this,
            [this](const QString& reason) { showProblem(this, tr("Nothing has changed."), reason); });
    connect(m_files, &FileCommands::statusMessage, notice, [notice](const QString& text) { notice->say(text); });
    connect(m_files, &FileCommands::gameTextChosen, this, &MainWindow::readFile);
    connect(m_following, &FollowCommands::handedOver, this, &MainWindow::follow);
    connect(&m_document, &GameDocument::replayed, this, &MainWindow::showReplay);
    connect(&m_session, &Session::stateChanged, this, &MainWindow::showTitle);
    connect(m_workspace, &Workspace::pageMade, this, [this](Page* page) {
        page->setSession(m_session);
        connect(page, &Page::recordingRequested, m_files, &FileCommands::chooseGameText);
        connect(page, &Page::saveRequested, m_files, &FileCommands::saveAs);
    });

    m_session.store().setScansPutOff(true); // until the first paint, or a while if none comes
    QTimer::singleShot(std::chrono::seconds(1), this, [this] { m_session.store().setScansPutOff(false); });
    m_settings.attach(*this, *m_workspace, m_document);
    if (auto reading = m_session.longLookAhead()) {
        setEnabled(false); // there is no game to act on yet
        m_progress->cover(tr("Opening your game"), 0, {});
        reading->then(this, [this] { restore({}); });
    } else {
        restore(file);
    }
}

MainWindow::~MainWindow()
{
    // Children that refer to members must go first. Losing the focus may yet make a field report an edit.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    m_session.store().flush();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<KeyRouter*>();
    delete m_workspace;
    removeEventFilter(&m_settings);
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowDeactivate && !m_session.store().problem().isEmpty()) {
        m_session.store().flush(); // the player may have made room since
    } else if (event->type() == QEvent::Paint && !m_session.store().isScanned()) {
        QTimer::singleShot(0, this, [this] { m_session.store().setScansPutOff(false); });
    } else if (event->type() == QEvent::UpdateRequest) {
        // A new size climbs one layout a pass, and Qt would paint each stage of the climb.
        constexpr int deepestNesting = 8;
        for (int pass = 0; pass < deepestNesting; ++pass) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.save();
    GameStore& store = m_session.store();
    store.flush();
    if (!store.hasUnwrittenWork()) {
        return;
    }
    QMessageBox box(QMessageBox::Warning, tr("Quit"),
                    tr("A game could not be autosaved, so quitting would lose its changes.\n\n%1").arg(store.problem()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const int choice = box.exec();
    event->setAccepted(choice == QMessageBox::Discard);
    if (choice == QMessageBox::Save) {
        m_files->saveAs(m_session.openId());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasText() || event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QString path = localPath(event->mimeData()->urls().value(0));
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        m_files->openPath(path);
    } else if (!path.isEmpty()) {
        readFile(path);
    } else {
        m_reader->readText(event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::restore(const QString& file)
{
    const bool isRecording = yendor::read::isRecording(file);
    setEnabled(true);
    m_progress->lift();
    m_session.restore(isRecording ? QString() : file);
    if (Page* page = m_workspace->currentPage()) {
        page->catchUp();
    }
    showTitle();
    if (isRecording) {
        m_follower->readOnce(file);
    } else if (file.isEmpty()) {
        m_following->resume();
    } else {
        m_files->rememberFile();
    }
    for (const QString& path : std::exchange(m_toFollow, {})) {
        m_follower->follow(path);
    }
}

void MainWindow::follow(const QString& path)
{
    isEnabled() ? m_follower->follow(path) : m_toFollow.append(path);
}

void MainWindow::readFile(const QString& path)
{
    if (!m_following->openIfRecording(path)) {
        m_reader->readFile(path);
    }
}

void MainWindow::showReplay(double done)
{
    const auto cancel = [this] {
        if (!m_document.takeBack()) {
            m_session.startNew();
        }
    };
    done < 1 ? m_progress->cover(tr("Working through the ledger"), done, cancel) : m_progress->lift();
}

void MainWindow::showTitle()
{
    QString name = QFileInfo(m_session.path()).fileName();
    if (const Game& game = m_document.game(); name.isEmpty()) {
        name = game.example || !game.reader.name.isEmpty() ? words::gameName(summaryOf(game)) : tr("Untitled");
    }
    setWindowTitle(tr("%1[*] – Yendor Almanac").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(m_session.isModified());
}

} // namespace yendor::ui
