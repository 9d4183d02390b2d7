#include "app/toolcommands.h"

namespace yendor::app {

QList<Command> pietyCommands()
{
    return {};
}

} // namespace yendor::app
