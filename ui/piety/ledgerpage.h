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
    void addRow();
    void editRow(int index);
    /// A late signal may name a row that has gone.
    [[nodiscard]] bool isShownRow(int index) const;
    void selectLastRow();
    void showPreview();
    void showSelectedRow();
    void makeHeroPanel();

    std::unique_ptr<Ui::PietyLedgerPage> m_ui;
    /// Made when first shown.
    HeroPanel* m_hero = nullptr;
};

} // namespace yendor::ui::pietypage
