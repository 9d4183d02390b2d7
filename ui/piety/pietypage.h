#pragma once

#include "ui/piety/scope.h"
#include "ui/shell/page.h"

class QLabel;
class QSpinBox;

namespace yendor::ui::pietypage {

class PlacePicker;

/// A page that works from the ledger.
class PietyPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] const Ledger& ledger() const { return game().piety; }
    [[nodiscard]] const GameAnalysis& analysis() const { return document().analysis(); }
    [[nodiscard]] Rules rules() const { return game().rules; }
    [[nodiscard]] bool playsNetHack() const { return ledger().hero.playsNetHack(); }
    /// What is known of the hero on the current turn.
    [[nodiscard]] State heroNow() const { return analysis().hero(); }

    bool editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey = {});

    /// The page's name, and the game whose rules it follows.
    void showTitle(QLabel* label, const QString& name) const;
    /// These let an input set the current turn or place. Connect once, and show on each refresh.
    void connectTurn(QSpinBox* box);
    void showTurn(QSpinBox* box) const;
    void connectPlace(PlacePicker* picker);
    void showPlace(PlacePicker* picker) const;
};

} // namespace yendor::ui::pietypage
