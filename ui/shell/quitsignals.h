#pragma once

namespace yendor::ui {

/// Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that the window can write what it owes. The same signal a
/// second time kills at once. Call it once the application exists. Does nothing where there are no such signals.
void quitOnSignals();

} // namespace yendor::ui
