#include "ui/shell/menus.h"
#include "ui_mainwindow.h"

#include "core/common/inputerror.h"
#include "ui/shell/erratapage.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/followcommands.h"
#include "ui/shell/gamechoice.h"
#include "ui/shell/help.h"
#include "ui/shell/manual.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/searchdialog.h"
#include "ui/shell/session.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/windowsettings.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/textsafety.h"

#include <QActionGroup>
#include <QUndoStack>
#include <QWindow>

namespace yendor::ui {
namespace {

class MenuText
{
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

template <typename Work>
void onTrigger(QAction* action, Work work)
{
    QObject::connect(action, &QAction::triggered, action, work);
}

/// The platform's keys, led by one that every desktop should have: some give none for Quit or Save As.
void setKeys(QAction* action, QKeySequence::StandardKey standard, const QKeySequence& usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    action->setShortcuts(QList{usual} + keys);
}

void loadExample(const MenuTargets& to)
{
    try {
        if (const auto& fill = to.workspace->currentTool().fillExample) {
            to.session->editExample(fill);
            to.workspace->stepPage(0);
        }
    } catch (const InputError& error) {
        showProblem(to.window, MenuText::tr("Nothing has changed."), error.message());
    }
}

void connectFileMenu(const MenuTargets& to)
{
    const Ui::MainWindow& ui = *to.ui;
    ui.newGame->setShortcuts(QKeySequence::New);
    ui.openGame->setShortcuts(QKeySequence::Open);
    ui.saveGame->setShortcuts(QKeySequence::Save);
    setKeys(ui.saveGameAs, QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    setKeys(ui.quit, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
    onTrigger(ui.newGame, [to] {
        const bool hadWork = !holdsNoWork(to.document->game());
        to.session->startNew();
        to.workspace->notice().say(hadWork ? MenuText::tr("Started a new game. The last one is under Games.")
                                           : QString());
    });
    onTrigger(ui.openGame, [to] { to.files->open(); });
    onTrigger(ui.saveGame, [to] { to.files->save(); });
    onTrigger(ui.saveGameAs, [to] { to.files->saveAs(to.session->openId()); });
    onTrigger(ui.readTextFile, [to] { to.files->chooseGameText(); });
    onTrigger(ui.followFile, [to] { to.following->chooseFile(); });
    onTrigger(ui.followFolder, [to] { to.following->chooseFolder(); });
    onTrigger(ui.loadExample, [to] { loadExample(to); });
    onTrigger(ui.quit, [to] { to.window->close(); });
    QObject::connect(ui.recentMenu, &QMenu::aboutToShow, [to] { to.files->fillRecentMenu(*to.ui->recentMenu); });
    QObject::connect(to.workspace, &Workspace::followRequested, ui.followFile, &QAction::trigger);
    QObject::connect(to.workspace, &Workspace::exampleRequested, ui.loadExample, &QAction::trigger);
    QObject::connect(to.workspace, &Workspace::pageChanged, [to] {
        to.ui->loadExample->setEnabled(static_cast<bool>(to.workspace->currentTool().fillExample));
    });

    auto* versions = new QActionGroup(to.window);
    for (const QString& title : gameTitles()) {
        const int index = static_cast<int>(versions->actions().size());
        QAction* action = versions->addAction(ui.gameMenu->addAction(title));
        action->setCheckable(true);
        onTrigger(action, [to, index] { chooseGame(*to.document, index); });
    }
    QObject::connect(ui.gameMenu, &QMenu::aboutToShow, [to, versions] {
        const GameVersion version = to.document->game().version;
        versions->actions().at(static_cast<int>(version))->setChecked(true);
    });
}

void connectUndo(const MenuTargets& to)
{
    QUndoStack* steps = &to.document->undoStack();
    to.ui->undo->setShortcuts(QKeySequence::Undo);
    setKeys(to.ui->redo, QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    onTrigger(to.ui->undo, [to, steps] {
        steps->undo();
        to.workspace->notice().say(steps->canRedo() ? MenuText::tr("Undid: %1").arg(steps->redoText()) : QString());
    });
    onTrigger(to.ui->redo, [to, steps] {
        steps->redo();
        to.workspace->notice().say(MenuText::tr("Redid: %1").arg(steps->undoText()));
    });
    const auto showSteps = [to, steps] {
        const auto show = [&](QAction* action, bool possible, const QString& verb, const QString& step) {
            action->setEnabled(possible);
            action->setText(
                verb.arg(withoutMnemonics(to.window->fontMetrics().elidedText(step, Qt::ElideRight, 360))).trimmed());
        };
        show(to.ui->undo, steps->canUndo(), MenuText::tr("&Undo %1"), steps->undoText());
        show(to.ui->redo, steps->canRedo(), MenuText::tr("&Redo %1"), steps->redoText());
    };
    QObject::connect(to.session, &Session::stateChanged, showSteps);
    showSteps();
}

void connectEditMenu(const MenuTargets& to)
{
    const Ui::MainWindow& ui = *to.ui;
    connectUndo(to);
    QList<QKeySequence> pasteKeys = QKeySequence::keyBindings(QKeySequence::Paste);
    pasteKeys.removeAll(ui.pasteSelection->shortcut());
    ui.pasteText->setShortcuts(pasteKeys);
    to.workspace->sidebar().addCommand(ui.pasteText, QIcon(":/icons/paste.svg"));
    onTrigger(ui.pasteText, [to] { to.pastes->readClipboard(); });
    onTrigger(ui.pasteSelection, [to] { to.pastes->readSelection(); });
    onTrigger(ui.search, [to] {
        auto* dialog = new SearchDialog(to.workspace->tools(), to.document->analysis(), to.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &SearchDialog::linkActivated, to.workspace, &Workspace::follow);
        dialog->open();
    });
    QObject::connect(to.workspace, &Workspace::pasteRequested, ui.pasteText, &QAction::trigger);
    QObject::connect(to.workspace, &Workspace::searchRequested, ui.search, &QAction::trigger);
}

/// QWidget::setWindowFlag() would hide the window, and it might come back elsewhere.
void keepOnTop(QWidget& window, bool on)
{
    window.overrideWindowFlags(window.windowFlags().setFlag(Qt::WindowStaysOnTopHint, on));
    if (QWindow* handle = window.windowHandle()) {
        handle->setFlags(window.windowFlags());
    }
}

void connectViewMenu(const MenuTargets& to)
{
    const Ui::MainWindow& ui = *to.ui;
    QAction* afterTools = ui.viewMenu->actions().constFirst();
    for (int tool = 0; to.workspace->tools()[tool].listed; ++tool) {
        auto* action = new QAction(u'&' + to.workspace->tools()[tool].title, to.window);
        action->setShortcut(MenuText::tr("Ctrl+%1").arg(tool + 1));
        onTrigger(action, [to, tool] { to.workspace->showTool(tool); });
        ui.viewMenu->insertAction(afterTools, action);
    }
    // Not QKeySequence::PreviousChild: that is Ctrl+Shift+Backtab, which X11 never delivers.
    ui.previousPage->setShortcuts({Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab});
    ui.nextPage->setShortcuts({Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab});
    onTrigger(ui.nextPage, [to] { to.workspace->stepPage(1); });
    onTrigger(ui.previousPage, [to] { to.workspace->stepPage(-1); });

    to.workspace->sidebar().addCommand(ui.keepOnTop);
    QObject::connect(ui.keepOnTop, &QAction::toggled, [to](bool on) {
        keepOnTop(*to.window, on);
        to.settings->setValue("keepOnTop", on);
    });
    ui.keepOnTop->setChecked(to.settings->value("keepOnTop").toBool());

    auto* themes = new QActionGroup(to.window);
    for (const Theme theme : valuesOf<Theme>()) {
        QAction* action = themes->addAction(ui.themeMenu->actions().at(static_cast<int>(theme)));
        action->setChecked(theme == to.settings->theme());
        onTrigger(action, [to, theme] { to.settings->setTheme(theme); });
    }
}

void connectHelpMenu(const MenuTargets& to)
{
    const Ui::MainWindow& ui = *to.ui;
    setKeys(ui.showManual, QKeySequence::HelpContents, Qt::Key_F1);
    onTrigger(ui.showManual, [to] {
        auto* manual = to.window->findChild<Manual*>();
        manual = manual ? manual : new Manual(to.window);
        manual->showChapter(to.workspace->currentTool().chapter);
        manual->show();
        manual->activateWindow();
    });
    onTrigger(ui.showShortcuts, [to] { showShortcuts(*to.window->menuBar(), to.window); });
    onTrigger(ui.showErrata, [to] { to.workspace->follow({errataPageId}); });
    onTrigger(ui.spoilersRules, [to](bool on) { chooseRules(*to.document, on ? Rules::Published : Rules::Game); });
    QObject::connect(to.document, &GameDocument::changed, ui.spoilersRules,
                     [to] { to.ui->spoilersRules->setChecked(to.document->game().rules == Rules::Published); });
    onTrigger(ui.showAbout, [to] { showAbout(to.window); });
}

} // namespace

void connectMenus(const MenuTargets& to)
{
    connectFileMenu(to);
    connectEditMenu(to);
    connectViewMenu(to);
    connectHelpMenu(to);
}

} // namespace yendor::ui
