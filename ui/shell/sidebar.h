#pragma once

#include "ui/shell/navbutton.h"
#include "ui/shell/tool.h"

namespace Ui {
class Sidebar;
}

namespace yendor::ui {

class Flow;

/// The way to every page, with the game picker and the commands that every page shares.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    /// A Rail is a column of icons and a Bar is a row of them. Both leave a tool's pages to the tabs.
    enum class Form { Full, Rail, Bar };

    explicit Sidebar(QWidget* parent = nullptr);
    ~Sidebar() override;

    /// Call once. `tabs` gets a tab for each page. `tools` must outlive the sidebar.
    void attach(GameDocument& document, const QList<Tool>& tools, Flow& tabs);
    /// Adds a button with the action's iconText, which shrinks to `icon`. A checkable action becomes a switch, which
    /// the narrow forms leave to the menu.
    void addCommand(QAction* action, const QIcon& icon = {});
    void setForm(Form form);
    [[nodiscard]] Form form() const { return m_form; }
    void setCurrent(int tool, int page);

signals:
    void toolChosen(int tool);
    void pageChosen(const yendor::Link& link);
    void searchRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Section {
        NavButton* heading = nullptr;
        QList<NavButton*> pages{};
        QList<NavButton*> tabs{};
    };

    NavButton* addIconFor(const QString& name, const QIcon& icon);
    void arrange();

    std::unique_ptr<Ui::Sidebar> m_ui;
    QList<Section> m_sections;
    Flow* m_tabs = nullptr;
    Form m_form = Form::Full;
    int m_tool = 0;
    int m_page = 0;
};

} // namespace yendor::ui
