#pragma once

#include "core/text/piety/pietyimport.h"
#include "ui/piety/scope.h"
#include "ui/shell/findings.h"

#include <memory>

namespace Ui {
class PietyFindings;
}

namespace yendor::ui::pietypage {

/// The events and the inventory that were found in a paste.
class PietyFindings : public Findings
{
    Q_OBJECT

public:
    PietyFindings(text::PietyReading reading, Ledger ledger, QWidget* parent = nullptr);
    ~PietyFindings() override;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QSet<qsizetype> usedLines() const override { return m_reading.usedLines; }
    void applyTo(Game& game) const override;
    [[nodiscard]] Link destination() const override;

private:
    void showChoices(const text::Deduction& deduction);
    void showRows();
    void editRow(int index);

    std::unique_ptr<Ui::PietyFindings> m_ui;
    text::PietyReading m_reading;
    Ledger m_ledger;
    Hero m_named;
};

} // namespace yendor::ui::pietypage
