#include "app/toolcommands.h"

namespace yendor::app {

QList<Ask> staffAsks()
{
    return {};
}

} // namespace yendor::app
