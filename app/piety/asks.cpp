#include "app/toolcommands.h"

namespace yendor::app {

QList<Ask> pietyAsks()
{
    return {};
}

} // namespace yendor::app
