#pragma once

#include "ui/piety/pietypage.h"

#include <memory>

namespace Ui {
class PietyLedgerPage;
}

namespace yendor::ui::pietypage {

class HeroPanel;

/// The events of a game, and what each did to the hero's standing.
class LedgerPage : public PietyPage
{
    Q_OBJECT

public:
    /// As a link's argument, selects the last row.
    static constexpr auto lastRow = "last";

    explicit LedgerPage(GameDocument& document, QWidget* parent = nullptr);
    ~LedgerPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    /// The row in the editor, on the current turn.
    [[nodiscard]] std::optional<Row> nextRow() const;
    /// A signal can come after an undo has taken its row away, or while the page is hidden and behind the game.
    [[nodiscard]] bool isShownRow(int index) const;
    void addRow();
    void editRow(int tableRow);
    void recordReply();

    void showStanding(const State& hero);
    void showPreview();
    void showSelectedRow();
    void setHeroShown(bool shown);
    void makeHeroPanel();

    std::unique_ptr<Ui::PietyLedgerPage> m_ui;
    /// Made when first shown.
    HeroPanel* m_hero = nullptr;
    /// Nothing until the first refresh.
    std::optional<Replay> m_replay;
};

} // namespace yendor::ui::pietypage
