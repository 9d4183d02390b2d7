#include "ui/shell/workspace.h"
#include "ui_workspace.h"

#include "ui/widgets/textsafety.h"

#include <QSplitter>

namespace yendor::ui {
namespace {

QString versionTitle(amulet::Version version)
{
    return version == amulet::Version::FiqHack ? Workspace::tr("FIQHack")
                                               : Workspace::tr("NetHack %1").arg(keyOf(version));
}

QList<QSplitter*> namedSplitters(const Page& page)
{
    auto splitters = page.findChildren<QSplitter*>();
    splitters.removeIf([](const QSplitter* splitter) { return splitter->objectName().isEmpty(); });
    return splitters;
}

} // namespace

Workspace::Workspace(GameDocument& document, QList<Tool> tools, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::Workspace>()),
      m_document(document),
      m_tools(std::move(tools)),
      m_tabOfTool(m_tools.size())
{
    m_ui->setupUi(this);
    m_ui->sidebar->setBackgroundRole(QPalette::Base);
    m_ui->tools->setIconSize({22, 22});
    m_ui->tools->setMinimumWidth(m_ui->paste->sizeHint().width() + 10);
    m_ui->tabs->setDocumentMode(true);
    m_ui->tabs->setExpanding(false);
    for (const Tool& tool : std::as_const(m_tools)) {
        auto* item = new QListWidgetItem(QIcon(tool.icon), tool.title, m_ui->tools);
        item->setSizeHint({0, 2 * fontMetrics().height() + 6});
    }
    for (const amulet::Version version : valuesOf<amulet::Version>()) {
        m_ui->version->addItem(versionTitle(version));
    }

    connect(m_ui->search, &QPushButton::clicked, this, &Workspace::searchRequested);
    connect(m_ui->paste, &QPushButton::clicked, this, &Workspace::pasteRequested);
    connect(m_ui->tools, &QListWidget::currentRowChanged, this,
            [this](int tool) { showPage(tool, m_tabOfTool.value(tool)); });
    connect(m_ui->tools, &QListWidget::itemClicked, this, &Workspace::focusPage);
    connect(m_ui->tools, &QListWidget::itemActivated, this, &Workspace::focusPage);
    connect(m_ui->tabs, &QTabBar::currentChanged, this, [this](int tab) {
        showPage(m_tool, tab);
        if (!m_ui->tabs->hasFocus()) {
            focusPage();
        }
    });
    connect(m_ui->version, &QComboBox::activated, this, [this](int index) {
        const auto version = static_cast<amulet::Version>(index);
        m_document.edit(
            tr("switch to %1").arg(versionTitle(version)), [=](Game& game) { game.version = version; }, "version");
    });
    connect(m_ui->rules, &QComboBox::activated, this, [this](int index) {
        m_document.edit(
            tr("switch to %1").arg(m_ui->rules->itemText(index).toLower()),
            [=](Game& game) { game.rules = static_cast<Rules>(index); }, "rules");
    });
    connect(&document, &GameDocument::changed, this, &Workspace::showSwitches);
    showSwitches();
}

Workspace::~Workspace() = default;

const Tool& Workspace::currentTool() const
{
    return m_tools[std::max(0, m_tool)];
}

Page* Workspace::currentPage() const
{
    return m_pages.value(currentPageId());
}

QString Workspace::currentPageId() const
{
    return currentTool().pages.value(m_tabOfTool.value(m_tool)).id;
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
    if (const int count = m_ui->tabs->count(); count > 0) {
        showPage(m_tool, (m_ui->tabs->currentIndex() + step + count) % count);
        focusPage();
    }
}

QVariantMap Workspace::layoutState() const
{
    QVariantMap state = m_restoredLayout;
    state["page"] = currentPageId();
    for (const auto& [id, page] : m_pages.asKeyValueRange()) {
        for (const QSplitter* splitter : namedSplitters(*page)) {
            state[id + u'.' + splitter->objectName()] = splitter->saveState();
        }
    }
    return state;
}

void Workspace::restoreLayout(const QVariantMap& state)
{
    m_restoredLayout = state;
    follow({.page = state["page"].toString()});
}

void Workspace::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_tool < 0) {
        showTool(0);
    }
}

void Workspace::showPage(int tool, int tab)
{
    if (tool < 0 || tool >= m_tools.size()) {
        return;
    }
    const Tool& shown = m_tools.at(tool);
    const QSignalBlocker quietTools(m_ui->tools);
    const QSignalBlocker quietTabs(m_ui->tabs);
    if (std::exchange(m_tool, tool) != tool) {
        while (m_ui->tabs->count() > 0) {
            m_ui->tabs->removeTab(0);
        }
        for (const PageInfo& info : shown.pages) {
            m_ui->tabs->setTabToolTip(m_ui->tabs->addTab(withoutMnemonics(info.title)), plainToolTip(info.summary));
        }
        m_ui->tools->setCurrentRow(tool);
        m_ui->covers->setText(shown.covers);
        m_ui->covers->setHidden(shown.covers.isEmpty());
        m_ui->version->setVisible(shown.covers.isEmpty());
    }
    m_tabOfTool[tool] = tab;
    m_ui->tabs->setCurrentIndex(tab);
    if (tab < shown.pages.size()) {
        m_ui->pages->setCurrentWidget(pageFor(shown.pages[tab]));
    }
    emit layoutChanged();
}

Page* Workspace::pageFor(const PageInfo& info)
{
    if (Page* page = m_pages.value(info.id)) {
        return page;
    }
    Page* page = info.create(m_document).release();
    m_pages.insert(info.id, page);
    page->setAccessibleName(info.title);
    for (QSplitter* splitter : namedSplitters(*page)) {
        splitter->restoreState(m_restoredLayout.value(info.id + u'.' + splitter->objectName()).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this, &Workspace::layoutChanged);
    }
    connect(page, &Page::linkActivated, this, &Workspace::follow);
    connect(page, &Page::pasteRequested, this, &Workspace::pasteRequested);
    connect(page, &Page::exampleRequested, this, &Workspace::exampleRequested);
    connect(page, &Page::statusMessage, this, &Workspace::statusMessage);
    m_ui->pages->addWidget(page);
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
}

void Workspace::showSwitches()
{
    m_ui->version->setCurrentIndex(static_cast<int>(m_document.game().version));
    m_ui->rules->setCurrentIndex(static_cast<int>(m_document.game().rules));
}

} // namespace yendor::ui
