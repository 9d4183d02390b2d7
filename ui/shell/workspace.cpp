#include "ui/shell/workspace.h"
#include "ui_workspace.h"

#include "ui/shell/noticebar.h"
#include "ui/widgets/look.h"

#include <QScrollArea>

namespace yendor::ui {

Workspace::Workspace(GameDocument& document, QList<Tool> tools, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::Workspace>()),
      m_document(document),
      m_tools(std::move(tools)),
      m_tabOfTool(m_tools.size())
{
    m_ui->setupUi(this);
    m_notice = new NoticeBar(m_ui->content);
    m_ui->sidebar->attach(document, m_tools, *m_ui->tabs);
    m_ui->tabs->setContentsMargins(space::gap, space::step, space::gap, 0);
    m_ui->autosaveState->setCompact(true);
    m_ui->autosaveState->hide();
    m_ui->exampleState->setCompact(true);
    m_ui->exampleState->setAnswer(Tone::Neutral, tr("This is an example. Your own games are under Games."));
    m_ui->rulesState->setCompact(true);
    m_ui->rulesState->setAnswer(Tone::Warning, tr("The spoilers' rules are on, errors included"),
                                {tr("Turn them off in the Help menu.")});

    connect(m_ui->sidebar, &Sidebar::searchRequested, this, &Workspace::searchRequested);
    connect(m_ui->sidebar, &Sidebar::toolChosen, this, &Workspace::showTool);
    connect(m_ui->sidebar, &Sidebar::pageChosen, this, &Workspace::follow);
    connect(&document, &GameDocument::changed, this, &Workspace::showWarnings);
    connect(&document, &GameDocument::changed, this, &Workspace::raisePage);
    connect(&document, &GameDocument::changed, m_notice, &NoticeBar::clear);
    showWarnings();
}

Workspace::~Workspace() = default;

const Tool& Workspace::currentTool() const
{
    return m_tools[std::max(0, m_tool)];
}

Page* Workspace::currentPage() const
{
    return m_pages.value(pageOnShow().id);
}

QString Workspace::currentPageId() const
{
    return currentTool().pages.value(m_tabOfTool.value(m_tool)).id;
}

Sidebar& Workspace::sidebar() const
{
    return *m_ui->sidebar;
}

void Workspace::addAbovePages(QWidget* widget)
{
    m_ui->contentLayout->insertWidget(0, widget);
    m_abovePages << widget;
}

void Workspace::showAutosaveProblem(const QString& problem)
{
    m_ui->autosaveState->setAnswer(Tone::Danger, tr("Not autosaved"),
                                   {problem, tr("Use Save As to put the game somewhere else.")});
    m_ui->autosaveState->setHidden(problem.isEmpty());
    showWarnings();
}

bool Workspace::follow(const Link& link)
{
    for (int tool = 0; tool < m_tools.size(); ++tool) {
        const QList<PageInfo>& pages = m_tools.at(tool).pages;
        if (const auto found = std::ranges::find(pages, link.page, &PageInfo::id); found != pages.end()) {
            showPage(tool, static_cast<int>(found - pages.begin()));
            focusPage();
            if (!link.argument.isEmpty()) {
                currentPage()->open(link.argument);
            }
            return true;
        }
    }
    return false;
}

void Workspace::showTool(int tool)
{
    showPage(tool, m_tabOfTool.value(tool));
    focusPage();
}

void Workspace::stepPage(int step)
{
    if (const int count = static_cast<int>(currentTool().pages.size()); count > 0) {
        showPage(m_tool, (m_tabOfTool.value(m_tool) + step + count) % count);
        focusPage();
    }
}

void Workspace::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_tool < 0) {
        showTool(0);
    }
}

void Workspace::resizeEvent(QResizeEvent*)
{
    constexpr int widthForNames = 860;
    constexpr int widthForRail = 520;
    const bool bar = width() < widthForRail;
    m_ui->sidebar->setForm(bar                       ? Sidebar::Form::Bar
                           : width() < widthForNames ? Sidebar::Form::Rail
                                                     : Sidebar::Form::Full);
    m_ui->layout->setDirection(bar ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    for (Page* page : std::as_const(m_pages)) {
        page->setContentsMargins(pageMargins());
    }
    for (QWidget* widget : std::as_const(m_abovePages)) {
        widget->setContentsMargins(pageMargins() - QMargins(0, 0, 0, pageMargins().bottom()));
    }
}

QMargins Workspace::pageMargins() const
{
    return m_ui->sidebar->form() == Sidebar::Form::Full ? QMargins(20, space::gap, 20, space::padding)
                                                        : QMargins() + 10;
}

void Workspace::showPage(int tool, int tab)
{
    if (tool < 0 || tool >= m_tools.size()) {
        return;
    }
    m_tool = tool;
    m_tabOfTool[tool] = tab;
    m_ui->sidebar->setCurrent(tool, tab);
    m_notice->clear();
    raisePage();
    emit pageChanged();
}

PageInfo Workspace::pageOnShow() const
{
    const PageInfo page = currentTool().pages.value(m_tabOfTool.value(m_tool));
    return page.advises && m_afterEnd.create && m_document.game().isOver() ? m_afterEnd : page;
}

void Workspace::raisePage()
{
    if (const PageInfo page = pageOnShow(); m_tool >= 0 && page.create) {
        const QWidget* viewport = pageFor(page)->parentWidget();
        m_ui->pages->setCurrentWidget(viewport->parentWidget());
    }
}

Page* Workspace::pageFor(const PageInfo& info)
{
    if (Page* page = m_pages.value(info.id)) {
        return page;
    }
    Page* page = info.create(m_document).release();
    m_pages.insert(info.id, page);
    page->setAccessibleName(info.title);
    emit pageMade(page);
    connect(page, &Page::linkActivated, this, &Workspace::follow);
    connect(page, &Page::pasteRequested, this, &Workspace::pasteRequested);
    connect(page, &Page::playRequested, this, &Workspace::playRequested);
    connect(page, &Page::followRequested, this, &Workspace::followRequested);
    connect(page, &Page::exampleRequested, this, &Workspace::exampleRequested);
    connect(page, &Page::statusMessage, this, [this](const QString& text) { m_notice->say(text); });
    page->setContentsMargins(pageMargins());
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_ui->pages->addWidget(scroller);
    return page;
}

void Workspace::focusPage() const
{
    Page* page = currentPage();
    if (!page) {
        return;
    }
    QWidget* target = page->focusProxy();
    for (QWidget* next = page->nextInFocusChain(); !target && next != page; next = next->nextInFocusChain()) {
        if (page->isAncestorOf(next) && next->isVisibleTo(page) && next->isEnabled()
            && (next->focusPolicy() & Qt::TabFocus)) {
            target = next;
        }
    }
    (target ? target : page)->setFocus();
    // The focus that a hidden widget gave up may have scrolled the answer out of view.
    qobject_cast<QScrollArea*>(m_ui->pages->currentWidget())->ensureVisible(0, 0);
}

void Workspace::showWarnings()
{
    m_ui->rulesState->setVisible(m_document.game().rules == Rules::Published);
    m_ui->exampleState->setVisible(m_document.game().example);
    m_ui->strips->setHidden(m_ui->rulesState->isHidden() && m_ui->exampleState->isHidden()
                            && m_ui->autosaveState->isHidden());
}

} // namespace yendor::ui
