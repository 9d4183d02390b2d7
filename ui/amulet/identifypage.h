#pragma once

#include "core/amulet/verdict.h"
#include "core/words/amulet/focus.h"
#include "ui/amulet/amuletpage.h"
#include "ui/amulet/scope.h"

#include <memory>

namespace Ui {
class AmuletIdentifyPage;
}

namespace yendor::ui::amuletpage {

/// The board of this game's amulets, the odds of each, and whether to put one on.
class IdentifyPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit IdentifyPage(GameDocument& document, QWidget* parent = nullptr);
    ~IdentifyPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    /// What the player is looking at: an amulet, an identity without one, or an appearance with neither.
    [[nodiscard]] Focus focus() const;
    void selectLook(const Look& look);
    /// As edit(), and tells the game if a strangler goes on or comes off.
    void changeBoard(const QString& name, const std::function<void(Board&)>& change);
    void addAmulet(Appearance appearance);

    void showList();
    void showGrid();

    std::unique_ptr<Ui::AmuletIdentifyPage> m_ui;
    Deductions m_deductions;
    /// One for each row of the list.
    QList<Focus> m_listed;
    int m_row = 0;
    /// An appearance picked in the grid that is not in the list. It overrides the row.
    std::optional<Look> m_unlisted;
};

} // namespace yendor::ui::amuletpage
