#pragma once

#include "ui/piety/scope.h"
#include "ui/widgets/flow.h"

#include <memory>

namespace Ui {
class PietyPlacePicker;
}

namespace yendor::ui::pietypage {

/// The altar underfoot, and whether this is Gehennom. What is in doubt shows as neither.
class PlacePicker : public Flow
{
    Q_OBJECT

public:
    explicit PlacePicker(QWidget* parent = nullptr);
    ~PlacePicker() override;

    void setGods(Role pantheon, GameVersion version);
    void setPlace(Place place);
    [[nodiscard]] Place place() const { return m_place; }

signals:
    /// By the player only.
    void changed();

private:
    std::unique_ptr<Ui::PietyPlacePicker> m_ui;
    Place m_place;
    bool m_hasWater = false;
};

} // namespace yendor::ui::pietypage
