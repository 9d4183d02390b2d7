#include "ui/shell/sidebar.h"
#include "ui_sidebar.h"

#include "ui/shell/gamechoice.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/textsafety.h"

#include <QAction>
#include <QCheckBox>
#include <QPainter>

namespace yendor::ui {

Sidebar::Sidebar(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::Sidebar>())
{
    m_ui->setupUi(this);
    m_ui->version->setPlaceholderText(tr("Not chosen"));
    m_ui->version->addItems(gameTitles());
    connect(m_ui->search, &QPushButton::clicked, this, &Sidebar::searchRequested);
    connect(addIconFor(tr("Search"), QIcon(":/icons/search.svg")), &NavButton::clicked, this,
            &Sidebar::searchRequested);
}

Sidebar::~Sidebar() = default;

void Sidebar::attach(GameDocument& document, const QList<Tool>& tools, Flow& tabs)
{
    m_tabs = &tabs;
    QWidget* last = m_ui->search;
    const auto list = [&](NavButton* button) {
        m_ui->entries->addWidget(button);
        setTabOrder(std::exchange(last, button), button);
    };
    for (int index = 0; index < tools.size() && tools[index].listed; ++index) {
        const Tool& tool = tools[index];
        Section section{new NavButton(NavButton::Shape::Section, tool.title, this)};
        section.heading->setObjectName(QString("tool%1").arg(index));
        section.heading->setIcon(QIcon(tool.icon));
        connect(section.heading, &NavButton::clicked, this, [this, index] { emit toolChosen(index); });
        m_ui->entries->addSpacing(space::step);
        list(section.heading);
        for (const PageInfo& page : tool.pages.size() > 1 ? tool.pages : QList<PageInfo>()) {
            const auto buttonFor = [&](NavButton::Shape shape, const QString& name) {
                auto* button = new NavButton(shape, page.title, this);
                button->setObjectName(name);
                button->setToolTip(plainToolTip(page.summary));
                connect(button, &NavButton::clicked, this, [this, id = page.id] { emit pageChosen({id}); });
                return button;
            };
            list(section.pages.emplaceBack(buttonFor(NavButton::Shape::Page, page.id)));
            tabs.add(section.tabs.emplaceBack(buttonFor(NavButton::Shape::Tab, page.id + ".tab")));
        }
        m_sections << section;
    }
    const auto showGame = [this, &document, &tools] {
        const auto known = document.game().knownVersion();
        m_ui->version->setCurrentIndex(known ? static_cast<int>(*known) : -1);
        for (qsizetype index = 0; index < m_sections.size(); ++index) {
            const Tool& tool = tools[index];
            const QString title = tool.titleIn ? tool.titleIn(document.game()) : tool.title;
            m_sections[index].heading->setText(title);
            m_sections[index].heading->setToolTip(tr("%1 (Ctrl+%2)").arg(title).arg(index + 1));
        }
    };
    connect(&document, &GameDocument::changed, this, showGame);
    connect(m_ui->version, &QComboBox::activated, this, [&document](int index) { chooseGame(document, index); });
    showGame();
    arrange();
}

void Sidebar::addCommand(QAction* action, const QIcon& icon)
{
    QAbstractButton* button = nullptr;
    if (action->isCheckable()) {
        button = new QCheckBox(this);
        m_ui->footLayout->addWidget(button);
    } else {
        button = new QPushButton(this);
        m_ui->commands->addWidget(button);
        connect(addIconFor(action->iconText(), icon), &NavButton::clicked, action, &QAction::trigger);
    }
    button->setObjectName(action->objectName() + "Button");
    const auto showAction = [action, button] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    connect(action, &QAction::changed, button, showAction);
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    showAction();
}

void Sidebar::setForm(Form form)
{
    if (std::exchange(m_form, form) != form) {
        arrange();
    }
}

void Sidebar::setCurrent(int tool, int page)
{
    m_tool = tool;
    m_page = page;
    arrange();
}

void Sidebar::paintEvent(QPaintEvent*)
{
    const QColor window = palette().color(QPalette::Window);
    QPainter(this).fillRect(rect(), blend(window, QColor(0x000818), isDark(palette()) ? 0.25 : 0.045));
}

NavButton* Sidebar::addIconFor(const QString& name, const QIcon& icon)
{
    auto* button = new NavButton(NavButton::Shape::Icon, name, this);
    button->setIcon(icon);
    button->setToolTip(name);
    m_ui->iconsLayout->addWidget(button);
    return button;
}

void Sidebar::arrange()
{
    const bool full = m_form == Form::Full;
    const bool bar = m_form == Form::Bar;
    for (QBoxLayout* box : {m_ui->layout, m_ui->entries, m_ui->iconsLayout}) {
        box->setDirection(bar ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
    m_ui->layout->setContentsMargins(full ? QMargins(10, space::gap, 10, space::gap) : QMargins(6, 4, 6, 4));
    setSizePolicy(bar ? QSizePolicy::Ignored : QSizePolicy::Fixed, bar ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    setMinimumWidth(full ? 12 * fontMetrics().height() : 0);
    m_ui->search->setVisible(full);
    m_ui->foot->setVisible(full);
    m_ui->icons->setHidden(full);
    for (int tool = 0; tool < m_sections.size(); ++tool) {
        const Section& section = m_sections.at(tool);
        section.heading->setShape(full ? NavButton::Shape::Section : NavButton::Shape::Icon);
        section.heading->setCurrent(tool == m_tool && (!full || section.pages.isEmpty()));
        for (int page = 0; page < section.pages.size(); ++page) {
            section.pages[page]->setVisible(full);
            section.pages[page]->setCurrent(tool == m_tool && page == m_page);
            section.tabs[page]->setVisible(tool == m_tool);
            section.tabs[page]->setCurrent(page == m_page);
        }
    }
    m_tabs->setVisible(!full && !m_sections.value(m_tool).tabs.isEmpty());
}

} // namespace yendor::ui
