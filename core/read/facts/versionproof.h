#pragma once

#include "core/common/enumset.h"
#include "core/common/gameversion.h"
#include "core/read/facts/amuletmentions.h"
#include "core/read/facts/facts.h"

namespace yendor::read {

struct VersionProof {
    /// The games that the screen can have come from.
    GameVersions fitting = GameVersions::all();
    /// What a banner suggests, which any proof outranks.
    GameVersions likely = GameVersions::all();
};

/// What a screen's status line, messages, banner and amulets prove.
[[nodiscard]] VersionProof versionProofIn(const Frame& screen, const Facts& said, const Facts& shown,
                                          const QList<amulet::Mention>& mentions);

} // namespace yendor::read
