#include "app/toolcommands.h"

namespace yendor::app {

QList<Command> staffCommands()
{
    return {};
}

} // namespace yendor::app
