#pragma once

#include "core/game/gameanalysis.h"
#include "core/game/troubles.h"
#include "core/words/advice.h"
#include "core/words/link.h"

#include <QCoreApplication>

namespace yendor::now {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Now)
};

/// Something that cannot wait. In its words, each key to press is in square brackets: "Eat the lizard corpse [e] [w]".
struct Alert {
    /// "Turning to stone: 2 actions left", "Pray?"
    QString title{};
    Advice advice{};
    /// The page that tells more, if any does.
    Link link{};
    std::optional<MajorTrouble> trouble{};
};

/// The way out of an emergency, or the answer to what a followed game is asking.
[[nodiscard]] std::optional<Alert> alertFor(const GameAnalysis& analysis);

/// The alert, or else whether prayer is safe.
[[nodiscard]] QString answerInOneLine(const GameAnalysis& analysis);

} // namespace yendor::now
