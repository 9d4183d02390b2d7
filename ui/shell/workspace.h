#pragma once

#include "ui/shell/tool.h"

#include <QHash>

namespace Ui {
class Workspace;
}

namespace yendor::ui {

class NoticeBar;
class Sidebar;

/// The window's contents: the sidebar, any standing warnings, and the pages, each made when it is first shown.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(GameDocument& document, QList<Tool> tools, QWidget* parent = nullptr);
    ~Workspace() override;

    [[nodiscard]] const QList<Tool>& tools() const { return m_tools; }
    [[nodiscard]] const Tool& currentTool() const;
    [[nodiscard]] Page* currentPage() const;
    [[nodiscard]] QString currentPageId() const;
    [[nodiscard]] Sidebar& sidebar() const;
    [[nodiscard]] NoticeBar& notice() const { return *m_notice; }
    /// Takes a widget that leads every page.
    void addAbovePages(QWidget* widget);
    /// Takes the page that stands in for those that advise, while the game is over.
    void setPageAfterEnd(PageInfo page) { m_afterEnd = std::move(page); }
    /// A warning above every page, until it is called with no text.
    void showAutosaveProblem(const QString& problem);

    /// Shows the page and gives it the focus. False if there is no such page.
    bool follow(const Link& link);
    /// Shows the page of that tool that was last in use.
    void showTool(int tool);
    /// The next or previous page of the tool, going round.
    void stepPage(int step);

    [[nodiscard]] QSize minimumSizeHint() const override { return {340, 420}; }

signals:
    void searchRequested();
    void pasteRequested();
    void playRequested();
    void followRequested();
    void exampleRequested();
    void pageMade(yendor::ui::Page* page);
    void pageChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPage(int tool, int tab);
    /// The current page, or the one that stands in for it.
    [[nodiscard]] PageInfo pageOnShow() const;
    void raisePage();
    [[nodiscard]] Page* pageFor(const PageInfo& info);
    void focusPage() const;
    void showWarnings();
    [[nodiscard]] QMargins pageMargins() const;

    std::unique_ptr<Ui::Workspace> m_ui;
    GameDocument& m_document;
    QList<Tool> m_tools;
    PageInfo m_afterEnd;
    NoticeBar* m_notice = nullptr;
    int m_tool = -1;
    QList<int> m_tabOfTool;
    QHash<QString, Page*> m_pages;
    QList<QWidget*> m_abovePages;
};

} // namespace yendor::ui
