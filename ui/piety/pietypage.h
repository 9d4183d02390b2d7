#pragma once

#include "ui/piety/scope.h"
#include "ui/shell/page.h"

class QSpinBox;

namespace yendor::ui::pietypage {

/// A page that works from the ledger.
class PietyPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] const Ledger& ledger() const { return game().piety; }
    [[nodiscard]] const Derived& derived() const { return document().derived(); }
    [[nodiscard]] Rules rules() const { return game().rules; }
    /// What is known of the hero on the current turn.
    [[nodiscard]] State heroNow() const { return derived().hero(); }

    bool editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey = {});

    /// Lets a box set the current turn. Call once, and showTurn() on each refresh.
    void connectTurn(QSpinBox* box);
    /// The box goes no further back than the ledger's last row.
    void showTurn(QSpinBox* box, const Replay& replayed) const;
};

} // namespace yendor::ui::pietypage
