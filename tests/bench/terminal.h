#pragma once

#include "tests/bench/workloads.h"

/// What is measured with no window. Each gives milliseconds.
namespace yendor::bench {

[[nodiscard]] double readRecording(const Task& task);
/// The same output, given to libvterm's screen layer and no more.
[[nodiscard]] double drawRecording(const Task& task);

/// From a key at a terminal until its echo is back, through a recorder that runs `cat`.
[[nodiscard]] double echoThroughPlay(const Task& task);
[[nodiscard]] double echoThroughScript(const Task& task);

} // namespace yendor::bench
