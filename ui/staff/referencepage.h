#pragma once

#include "ui/shell/page.h"

#include <memory>

namespace Ui {
class StaffReferencePage;
}

namespace yendor::ui::staffpage {

/// How the staff works, its figures at each enchantment, and the spells.
class ReferencePage : public Page
{
    Q_OBJECT

public:
    explicit ReferencePage(GameDocument& document, QWidget* parent = nullptr);
    ~ReferencePage() override;

    /// Takes the name of a spell, the title of a topic, or "summary".
    void open(const QString& argument) override;

protected:
    void refresh() override {}

private:
    std::unique_ptr<Ui::StaffReferencePage> m_ui;
};

} // namespace yendor::ui::staffpage
