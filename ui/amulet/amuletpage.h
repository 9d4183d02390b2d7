#pragma once

#include "ui/amulet/scope.h"
#include "ui/shell/page.h"

namespace yendor::ui::amuletpage {

/// A page that follows the version picker and the rules switch.
class AmuletPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] Ruleset ruleset() const { return {game().version, game().rules}; }
};

} // namespace yendor::ui::amuletpage
