#pragma once

#include "ui/piety/scope.h"
#include "ui/shell/page.h"

class QLabel;

namespace yendor::ui {
class Card;
}

namespace yendor::ui::pietypage {

/// A page that works from the ledger.
class PietyPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] const Ledger& ledger() const { return analysis().game().piety; }
    [[nodiscard]] const GameAnalysis& analysis() const { return document().analysis(); }
    [[nodiscard]] Rules rules() const { return game().rules; }
    [[nodiscard]] bool hasPiety() const { return ledger().hero.traits().hasPiety; }
    /// Whether the almanac has the gods of the game that is being played.
    [[nodiscard]] bool isCovered() const;
    /// What is known of the hero on the current turn.
    [[nodiscard]] State heroNow() const { return analysis().hero(); }

    bool editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey = {});
    /// The page's name, and the game whose rules it follows.
    void showTitle(QLabel* label, const QString& name) const;
    /// Fills an empty card with what to show when the game is not covered.
    void offerNearestVersion(Card* card);
};

} // namespace yendor::ui::pietypage
