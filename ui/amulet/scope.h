#pragma once

#include "core/words/amulet/words.h"

/// The amulet pages use their tool's rules and words unqualified.
namespace yendor::ui::amuletpage {

using namespace yendor::amulet;
using namespace yendor::amulet::words;

} // namespace yendor::ui::amuletpage
