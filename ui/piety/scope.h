#pragma once

#include "core/words/piety/words.h"

/// The piety pages use their tool's rules and words unqualified.
namespace yendor::ui::pietypage {

using namespace yendor::piety;
using namespace yendor::piety::words;

} // namespace yendor::ui::pietypage
