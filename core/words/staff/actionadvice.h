#pragma once

#include "core/staff/history.h"
#include "core/staff/verdict.h"
#include "core/words/advice.h"

namespace yendor::staff::words {

/// "Leaked 92", for a step that may have.
[[nodiscard]] QString leakedText(const Step& step);
/// "Overflowed for 22 HP", likewise.
[[nodiscard]] QString overflowedText(const Step& step);
/// The gravest thing that an action did, in a few words. `before` is the state just before it.
[[nodiscard]] Advice rowAdvice(const ActionVerdict& verdict, const State& before);

struct LineWords {
    QString turn;
    Advice what;
    QString change;
    QString stored;
};
[[nodiscard]] LineWords lineWords(const History& history, qsizetype line);

/// What an action would do, as sentences.
[[nodiscard]] Advice previewAdvice(const ActionVerdict& verdict);
/// The same, to go on its button: "+48" or "-4" for the charge, or the harm if there may be any.
[[nodiscard]] QString buttonFigure(const ActionVerdict& verdict);

[[nodiscard]] QStringList stepWorking(const State& before, const Action& action, const Step& step);

} // namespace yendor::staff::words
