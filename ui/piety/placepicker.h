#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PietyPlacePicker;
}

namespace yendor::ui::pietypage {

/// The altar underfoot, and whether this is Gehennom.
class PlacePicker : public QWidget
{
    Q_OBJECT

public:
    explicit PlacePicker(QWidget* parent = nullptr);
    ~PlacePicker() override;

    /// Puts the inputs in a column in place of a row.
    void stack();
    void setPantheon(Role pantheon);
    void setPlace(Place place);
    [[nodiscard]] Place place() const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::PietyPlacePicker> m_ui;
};

} // namespace yendor::ui::pietypage
