#pragma once

#include "core/words/staff/words.h"

/// The staff pages use their tool's rules and words unqualified.
namespace yendor::ui::staffpage {

using namespace yendor::staff;
using namespace yendor::staff::words;

} // namespace yendor::ui::staffpage
