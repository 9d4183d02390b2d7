#pragma once

#include "core/common/gameversion.h"
#include "core/common/enumset.h"
#include "core/read/frame/sentences.h"

namespace yendor::read {

using Versions = EnumSet<amulet::Version>;

struct VersionProof {
    /// The games that the screen can have come from.
    Versions fitting = Versions::all();
    /// What a banner suggests, which any proof outranks.
    Versions likely = Versions::all();
    QList<qsizetype> usedLines{};
};

/// What a screen's status line, messages and banner prove. Its amulets are not looked at.
[[nodiscard]] VersionProof versionProofIn(const Frame& screen, const QList<Sentence>& sentences);

} // namespace yendor::read
