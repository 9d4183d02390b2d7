#pragma once

#include "core/amulet/climb.h"
#include "ui/amulet/amuletpage.h"

#include <memory>

namespace Ui {
class AmuletClimbPage;
}

namespace yendor::ui::amuletpage {

/// How many attempts at the stairs it takes to carry the Amulet out of Gehennom.
class ClimbPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit ClimbPage(GameDocument& document, QWidget* parent = nullptr);
    ~ClimbPage() override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Climb climb() const;

    std::unique_ptr<Ui::AmuletClimbPage> m_ui;
    std::optional<Alignment> m_heroAlignment;
};

} // namespace yendor::ui::amuletpage
