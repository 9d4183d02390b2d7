#pragma once

#include "core/game/recordingreader.h"
#include "tests/support/testing.h"

namespace yendor::test {

/// The game at the end of a file of tests/data/recordings.
inline Game recordedGame(const QString& name)
{
    return read::RecordingReader(dataPath("recordings/" + name + ".ttyrec.xz")).read({}).game;
}

} // namespace yendor::test
