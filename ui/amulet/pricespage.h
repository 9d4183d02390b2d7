#pragma once

#include "core/amulet/price.h"
#include "ui/amulet/amuletpage.h"

#include <memory>

namespace Ui {
class AmuletPricesPage;
}

namespace yendor::ui::amuletpage {

/// What a shop asks and offers for an amulet.
class PricesPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit PricesPage(GameDocument& document, QWidget* parent = nullptr);
    ~PricesPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Deal deal() const;
    void showTables();

    std::unique_ptr<Ui::AmuletPricesPage> m_ui;
};

} // namespace yendor::ui::amuletpage
