#pragma once

#include "ui/piety/pietypage.h"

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

    std::unique_ptr<Ui::PietyTablesPage> m_ui;
    Table m_table = Table::Standing;
};

} // namespace yendor::ui::pietypage
