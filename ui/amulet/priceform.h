#pragma once

#include "core/amulet/price.h"
#include "ui/amulet/scope.h"

#include <QWidget>

#include <memory>

namespace Ui {
class AmuletPriceForm;
}

namespace yendor::ui::amuletpage {

/// What a shop asks and offers for an amulet.
class PriceForm : public QWidget
{
    Q_OBJECT

public:
    explicit PriceForm(QWidget* parent = nullptr);
    ~PriceForm() override;

    void setWare(Ware ware);
    void display(int charisma, GameVersion version);

signals:
    void changed();
    void charismaChanged(int charisma);

private:
    std::unique_ptr<Ui::AmuletPriceForm> m_ui;
};

} // namespace yendor::ui::amuletpage
