#pragma once

#include "ui/piety/pietypage.h"
#include "ui/piety/tablefigures.h"

#include <memory>

namespace Ui {
class PietyTablesPage;
}

namespace yendor::ui::pietypage {

/// The game's tables, one at a time: what piety is called, what offerings are worth, and what messages mean.
class TablesPage : public PietyPage
{
    Q_OBJECT

public:
    explicit TablesPage(GameDocument& document, QWidget* parent = nullptr);
    ~TablesPage() override;

    /// As made by tableLink().
    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    /// The tables that the hero's game has.
    [[nodiscard]] QList<Table> tables() const;
    void showStanding(const State& hero);
    void showLookup(const State& hero);
    /// Lists the matches and selects the best.
    void search();
    void showMatches();
    void showSelected();

    std::unique_ptr<Ui::PietyTablesPage> m_ui;
    Table m_table = Table::Standing;
    Lookup m_lookup;
    /// The entries on show, by index.
    QList<qsizetype> m_matches;
};

} // namespace yendor::ui::pietypage
