#include "app/toolcommands.h"

namespace yendor::app {

QList<Command> amuletCommands()
{
    return {};
}

} // namespace yendor::app
