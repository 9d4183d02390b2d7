#pragma once

#include "core/amulet/eating.h"
#include "ui/amulet/amuletpage.h"

#include <memory>

namespace Ui {
class AmuletEatingPage;
}

namespace yendor::ui::amuletpage {

/// The odds of eating amulets as a metallivore.
class EatingPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit EatingPage(GameDocument& document, QWidget* parent = nullptr);
    ~EatingPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    void showOdds(Bite bite);

    std::unique_ptr<Ui::AmuletEatingPage> m_ui;
    /// It outlasts a version that lacks it.
    Kind m_wanted = Kind::Esp;
};

} // namespace yendor::ui::amuletpage
