#include "app/toolcommands.h"

namespace yendor::app {

QList<Ask> amuletAsks()
{
    return {};
}

} // namespace yendor::app
