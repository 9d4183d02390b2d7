#include "ui/shell/mainwindow.h"

#include "ui/amulet/amulettool.h"
#include "ui/piety/pietytool.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/staff/stafftool.h"
#include "ui/widgets/textsafety.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QUndoStack>

namespace yendor::ui {

MainWindow::MainWindow()
{
    auto* workspace = new Workspace(m_document, {amuletTool(), pietyTool(), staffTool()});
    auto* reader = new PasteReader(m_document, workspace->tools(), this);
    setCentralWidget(workspace);
    const auto say = [this](const QString& text) { statusBar()->showMessage(text); };
    const auto fillExample = [this, workspace] {
        if (const auto& fill = workspace->currentTool().fillExample) {
            m_document.edit(tr("load the example"), fill);
        }
    };

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_document.undoStack().createUndoAction(this), m_document.undoStack().createRedoAction(this)});
    edit->actions().at(0)->setShortcuts(QKeySequence::Undo);
    edit->actions().at(1)->setShortcuts(QKeySequence::Redo);
    edit->addAction(tr("&Paste Game Text"), QKeySequence::Paste, reader, &PasteReader::readClipboard);
    edit->addAction(tr("Load &Example"), this, fillExample);
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tool = 0; tool < workspace->tools().size(); ++tool) {
        view->addAction(workspace->tools()[tool].title, QKeySequence(tr("Ctrl+%1").arg(tool + 1)), this,
                        [=] { workspace->showTool(tool); });
    }
    view->addAction(tr("&Next Page"), QKeySequence::NextChild, this, [=] { workspace->stepPage(1); });

    connect(workspace, &Workspace::pasteRequested, reader, &PasteReader::readClipboard);
    connect(workspace, &Workspace::exampleRequested, this, fillExample);
    connect(workspace, &Workspace::statusMessage, this, say);
    connect(reader, &PasteReader::applied, this, [=](const Link& destination, const QString& summary) {
        workspace->follow(destination);
        say(summary);
    });
    connect(&m_document, &GameDocument::refused, this,
            [this](const QString& reason) { showProblem(this, tr("Nothing has changed."), reason); });
    say({});
    resize(1280, 800);
}

MainWindow::~MainWindow()
{
    delete centralWidget(); // its pages refer to m_document
}

} // namespace yendor::ui
