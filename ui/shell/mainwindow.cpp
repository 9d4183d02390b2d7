#include "ui/shell/mainwindow.h"
#include "ui_mainwindow.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "ui/shell/erratapage.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/followcommands.h"
#include "ui/shell/follower.h"
#include "ui/shell/gamechoice.h"
#include "ui/shell/help.h"
#include "ui/shell/keyrouter.h"
#include "ui/shell/manual.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/progressoverlay.h"
#include "ui/shell/searchdialog.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/textsafety.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>
#include <QUndoStack>
#include <QWindow>

namespace yendor::ui {
namespace {

/// The platform's keys, led by one that every desktop should have: some give none for Quit or Save As.
void setKeys(QAction* action, QKeySequence::StandardKey standard, const QKeySequence& usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    action->setShortcuts(QList{usual} + keys);
}

/// QUrl::toLocalFile() spoils a name that is not UTF-8.
QString localPath(const QUrl& url)
{
    const QString path = url.toLocalFile();
    return path.contains(QChar::ReplacementCharacter)
               ? pathFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toUtf8()))
               : path;
}

/// An empty game of the version that was last played.
Game firstGame(const QSettings& settings)
{
    Game game{.version = fromKey<GameVersion>(settings.value("version").toString()).value_or(Game().version)};
    game.fitLedger();
    return game;
}

Theme restoreTheme(const QSettings& settings)
{
    const Theme theme = fromKey<Theme>(settings.value("theme").toString()).value_or(Theme::System);
    applyTheme(theme);
    return theme;
}

} // namespace

Places Places::forThisUser()
{
    return {.settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
            .autosaveFolder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
}

MainWindow::MainWindow(const QList<Tool>& tools, const Places& places, const QString& file)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_settings(places.settingsFile, QSettings::IniFormat),
      m_firstTheme(restoreTheme(m_settings)),
      m_document(firstGame(m_settings)),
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
    connectFileMenu();
    for (const Tool& tool : tools) {
        if (tool.extendWindow) {
            tool.extendWindow({m_document, m_settings, *m_workspace, *m_ui->fileMenu, *m_ui->viewMenu});
        }
    }
    connectEditMenu();
    connectViewMenu();
    connectGameMenu();
    connectHelpMenu();
    connect(m_files, &FileCommands::statusMessage, this, &MainWindow::say);
    connect(&m_document, &GameDocument::replayed, this, &MainWindow::showReplay);
    connect(&m_session, &Session::stateChanged, this, &MainWindow::showState);
    connect(&m_session, &Session::autosaveProblemChanged, this, &MainWindow::showAutosaveProblem);

    m_settingsDelay.setSingleShot(true);
    m_settingsDelay.setInterval(std::chrono::milliseconds(500));
    connect(&m_settingsDelay, &QTimer::timeout, this, &MainWindow::saveSettings);
    connect(m_workspace, &Workspace::pageChanged, &m_settingsDelay, qOverload<>(&QTimer::start));
    connect(&m_document, &GameDocument::changed, &m_settingsDelay, qOverload<>(&QTimer::start));
    connect(qApp, &QCoreApplication::aboutToQuit, this, &MainWindow::saveSettings);
    connect(m_following, &FollowCommands::handedOver, this, &MainWindow::follow);

    if (!restoreGeometry(m_settings.value("geometry").toByteArray())) {
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.95));
    }
    m_workspace->follow({m_settings.value("page").toString()});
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
    m_session.flush();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<KeyRouter*>();
    delete m_workspace;
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        m_settingsDelay.start();
    } else if (event->type() == QEvent::WindowDeactivate && !m_session.autosaveProblem().isEmpty()) {
        m_session.flush(); // the player may have made room since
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
    saveSettings();
    m_session.flush();
    if (m_session.autosaveProblem().isEmpty() || !m_session.isModified()) {
        return;
    }
    QMessageBox box(QMessageBox::Warning, tr("Quit"),
                    tr("The game could not be autosaved, so quitting would lose your changes.\n\n%1")
                        .arg(m_session.autosaveProblem()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const int choice = box.exec();
    event->setAccepted(choice == QMessageBox::Discard);
    if (choice == QMessageBox::Save) {
        m_files->saveAs();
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

void MainWindow::connectFileMenu()
{
    m_ui->newGame->setShortcuts(QKeySequence::New);
    m_ui->openGame->setShortcuts(QKeySequence::Open);
    m_ui->saveGame->setShortcuts(QKeySequence::Save);
    setKeys(m_ui->saveGameAs, QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    setKeys(m_ui->quit, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
    connect(m_ui->newGame, &QAction::triggered, m_files, &FileCommands::startNew);
    connect(m_ui->openGame, &QAction::triggered, m_files, &FileCommands::open);
    connect(m_ui->recentMenu, &QMenu::aboutToShow, this, [this] { m_files->fillRecentMenu(*m_ui->recentMenu); });
    connect(m_ui->saveGame, &QAction::triggered, m_files, &FileCommands::save);
    connect(m_ui->saveGameAs, &QAction::triggered, m_files, &FileCommands::saveAs);
    connect(m_ui->readTextFile, &QAction::triggered, m_files, &FileCommands::chooseGameText);
    connect(m_files, &FileCommands::gameTextChosen, this, &MainWindow::readFile);
    connect(m_ui->followFile, &QAction::triggered, m_following, &FollowCommands::chooseFile);
    connect(m_workspace, &Workspace::followRequested, m_ui->followFile, &QAction::trigger);
    m_workspace->sidebar().addCommand(m_ui->followFile, QIcon(":/icons/follow.svg"));
    connect(m_ui->followFolder, &QAction::triggered, m_following, &FollowCommands::chooseFolder);
    connect(m_following, &FollowCommands::statusMessage, this, &MainWindow::say);
    connect(m_ui->loadExample, &QAction::triggered, this, &MainWindow::loadExample);
    connect(m_workspace, &Workspace::exampleRequested, this, &MainWindow::loadExample);
    connect(m_workspace, &Workspace::pageChanged, this,
            [this] { m_ui->loadExample->setEnabled(static_cast<bool>(m_workspace->currentTool().fillExample)); });
    connect(m_ui->quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectEditMenu()
{
    m_ui->undo->setShortcuts(QKeySequence::Undo);
    setKeys(m_ui->redo, QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    QList<QKeySequence> pasteKeys = QKeySequence::keyBindings(QKeySequence::Paste);
    pasteKeys.removeAll(m_ui->pasteSelection->shortcut());
    m_ui->pasteText->setShortcuts(pasteKeys);
    m_workspace->sidebar().addCommand(m_ui->pasteText, QIcon(":/icons/paste.svg"));

    connect(m_ui->undo, &QAction::triggered, this, [this] {
        m_document.undoStack().undo();
        say(tr("Undid: %1").arg(m_document.undoStack().redoText()));
    });
    connect(m_ui->redo, &QAction::triggered, this, [this] {
        m_document.undoStack().redo();
        say(tr("Redid: %1").arg(m_document.undoStack().undoText()));
    });
    connect(m_ui->pasteText, &QAction::triggered, m_reader, &PasteReader::readClipboard);
    connect(m_workspace, &Workspace::pasteRequested, m_reader, &PasteReader::readClipboard);
    connect(m_ui->pasteSelection, &QAction::triggered, m_reader, &PasteReader::readSelection);
    connect(m_ui->search, &QAction::triggered, this, &MainWindow::search);
    connect(m_workspace, &Workspace::searchRequested, this, &MainWindow::search);
    connect(&m_document, &GameDocument::refused, this,
            [this](const QString& reason) { showProblem(this, tr("Nothing has changed."), reason); });
}

void MainWindow::connectViewMenu()
{
    QAction* afterTools = m_ui->viewMenu->actions().constFirst();
    for (int tool = 0; m_workspace->tools()[tool].listed; ++tool) {
        auto* action = new QAction(u'&' + m_workspace->tools()[tool].title, this);
        action->setShortcut(tr("Ctrl+%1").arg(tool + 1));
        connect(action, &QAction::triggered, this, [this, tool] { m_workspace->showTool(tool); });
        m_ui->viewMenu->insertAction(afterTools, action);
    }
    // Not QKeySequence::PreviousChild: that is Ctrl+Shift+Backtab, which X11 never delivers.
    m_ui->previousPage->setShortcuts({Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab});
    m_ui->nextPage->setShortcuts({Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab});
    connect(m_ui->nextPage, &QAction::triggered, this, [this] { m_workspace->stepPage(1); });
    connect(m_ui->previousPage, &QAction::triggered, this, [this] { m_workspace->stepPage(-1); });

    m_workspace->sidebar().addCommand(m_ui->keepOnTop);
    connect(m_ui->keepOnTop, &QAction::toggled, this, &MainWindow::keepOnTop);
    m_ui->keepOnTop->setChecked(m_settings.value("keepOnTop").toBool());

    auto* themes = new QActionGroup(this);
    for (const Theme theme : valuesOf<Theme>()) {
        QAction* action = themes->addAction(m_ui->themeMenu->actions().at(static_cast<int>(theme)));
        action->setChecked(theme == m_firstTheme);
        connect(action, &QAction::triggered, this, [this, theme] {
            applyTheme(theme);
            m_settings.setValue("theme", keyOf(theme));
        });
    }
}

void MainWindow::connectGameMenu()
{
    auto* games = new QActionGroup(this);
    for (const QString& title : gameTitles()) {
        QAction* action = games->addAction(m_ui->gameMenu->addAction(title));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, index = static_cast<int>(games->actions().size() - 1)] { chooseGame(m_document, index); });
    }
    connect(m_ui->gameMenu, &QMenu::aboutToShow, this,
            [this, games] { games->actions().at(static_cast<int>(m_document.game().version))->setChecked(true); });
}

void MainWindow::connectHelpMenu()
{
    setKeys(m_ui->showManual, QKeySequence::HelpContents, Qt::Key_F1);
    connect(m_ui->showManual, &QAction::triggered, this, [this] {
        auto* manual = findChild<Manual*>();
        manual = manual ? manual : new Manual(this);
        manual->showChapter(m_workspace->currentTool().chapter);
        manual->show();
        manual->activateWindow();
    });
    connect(m_ui->showShortcuts, &QAction::triggered, this, [this] { showShortcuts(*menuBar(), this); });
    connect(m_ui->showErrata, &QAction::triggered, this, [this] { m_workspace->follow({errataPageId}); });
    connect(m_ui->spoilersRules, &QAction::triggered, this,
            [this](bool on) { chooseRules(m_document, on ? Rules::Published : Rules::Game); });
    connect(&m_document, &GameDocument::changed, this,
            [this] { m_ui->spoilersRules->setChecked(m_document.game().rules == Rules::Published); });
    connect(m_ui->showAbout, &QAction::triggered, this, [this] { showAbout(this); });
}

/// QWidget::setWindowFlag() would hide the window, and it might come back elsewhere.
void MainWindow::keepOnTop(bool on)
{
    overrideWindowFlags(windowFlags().setFlag(Qt::WindowStaysOnTopHint, on));
    if (QWindow* window = windowHandle()) {
        window->setFlags(windowFlags());
    }
    m_settings.setValue("keepOnTop", on);
}

void MainWindow::restore(const QString& file)
{
    const bool isRecording = yendor::read::isRecording(file);
    setEnabled(true);
    m_progress->lift();
    m_files->restore(isRecording ? QString() : file);
    if (Page* page = m_workspace->currentPage()) {
        page->catchUp();
    }
    showState();
    if (isRecording) {
        m_follower->readOnce(file);
    } else if (!m_toFollow.isEmpty()) {
        m_follower->follow(m_toFollow);
    } else if (file.isEmpty()) {
        m_following->resume();
    }
}

void MainWindow::follow(const QString& path)
{
    m_toFollow = path;
    if (isEnabled()) {
        m_follower->follow(path);
    }
}

void MainWindow::saveSettings()
{
    m_settingsDelay.stop();
    const QVariantMap now{{"geometry", saveGeometry()},
                          {"page", m_workspace->currentPageId()},
                          {"version", keyOf(m_document.game().version)}};
    for (const auto& [key, value] : now.asKeyValueRange()) {
        if (m_settings.value(key) != value) {
            m_settings.setValue(key, value);
        }
    }
}

void MainWindow::readFile(const QString& path)
{
    if (!m_following->openIfRecording(path)) {
        m_reader->readFile(path);
    }
}

void MainWindow::search()
{
    auto* dialog = new SearchDialog(m_workspace->tools(), m_document.analysis(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SearchDialog::linkActivated, m_workspace, &Workspace::follow);
    dialog->open();
}

void MainWindow::loadExample()
{
    const Tool& tool = m_workspace->currentTool();
    if (!tool.fillExample) {
        return;
    }
    try {
        if (m_document.game() != m_afterExample) {
            m_session.keepCopy(); // the undo history would not outlast a quit
        }
    } catch (const InputError& error) {
        showProblem(this, tr("Nothing has changed."), error.message());
        return;
    }
    const bool hadWork = !holdsNoWork(m_document.game());
    if (m_document.edit(tr("load the example"), tool.fillExample)) {
        m_workspace->stepPage(0);
        const QString undo = m_ui->undo->shortcut().toString(QKeySequence::NativeText);
        say(hadWork ? tr("This is an example. Undo (%1) brings back what you had; so does File, Open Recent.").arg(undo)
                    : tr("This is an example. Undo (%1) clears it.").arg(undo));
    }
    m_afterExample = m_document.game();
}

void MainWindow::say(const QString& text)
{
    m_workspace->notice().say(text);
}

void MainWindow::showReplay(double done)
{
    const auto cancel = [this] {
        try {
            if (!m_document.takeBack()) {
                say(m_session.replace({}));
            }
        } catch (const InputError& error) {
            showProblem(this, tr("Nothing has changed."), error.message());
        }
    };
    done < 1 ? m_progress->cover(tr("Working through the ledger"), done, cancel) : m_progress->lift();
}

void MainWindow::showState()
{
    const QString name = m_session.path().isEmpty() ? tr("Untitled") : QFileInfo(m_session.path()).fileName();
    setWindowTitle(tr("%1[*] – Yendor Almanac").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowModified(m_session.isModified());

    const QUndoStack& steps = m_document.undoStack();
    const auto shortened = [this](const QString& text) {
        return withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideRight, 360));
    };
    m_ui->undo->setEnabled(steps.canUndo());
    m_ui->undo->setText(tr("&Undo %1").arg(shortened(steps.undoText())).trimmed());
    m_ui->redo->setEnabled(steps.canRedo());
    m_ui->redo->setText(tr("&Redo %1").arg(shortened(steps.redoText())).trimmed());
}

void MainWindow::showAutosaveProblem()
{
    const QString problem = m_session.autosaveProblem();
    m_workspace->showAutosaveProblem(problem);
    if (!problem.isEmpty() && isVisible()) {
        showProblem(this,
                    tr("The game could not be autosaved. It is still open: use Save As to put it somewhere else."),
                    problem);
    }
}

} // namespace yendor::ui
