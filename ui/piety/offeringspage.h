#pragma once

#include "ui/piety/lookuppage.h"

namespace yendor::ui::pietypage {

/// What every corpse and food is worth to this hero.
class OfferingsPage : public LookupPage
{
    Q_OBJECT

public:
    explicit OfferingsPage(GameDocument& document, QWidget* parent = nullptr);

protected:
    [[nodiscard]] Contents contents(const State& hero) const override;

private:
    /// NetHack's, and FIQHack's.
    [[nodiscard]] Contents corpses(const State& hero) const;
    [[nodiscard]] Contents offerings(const State& hero) const;
};

/// An offering's worth to this hero, in a sentence, and what is special about it.
[[nodiscard]] Advice offeringAdvice(const Offering& offering, const State& hero, Rules rules);

} // namespace yendor::ui::pietypage
