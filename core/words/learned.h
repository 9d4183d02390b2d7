#pragma once

#include "core/game/pasting.h"
#include "core/words/advice.h"

#include <QCoreApplication>

/// Words for the review of a paste.
namespace yendor::learned {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Learned)
};

/// In a line, with the number of questions that are left.
[[nodiscard]] QString summary(const PastedGame& pasted, const Game& before);

struct Item {
    QString what{};
    QString outcome{};
    Tone tone = Tone::Neutral;
};

/// Each thing that was read, and what became of it.
[[nodiscard]] QList<Item> items(const PastedGame& pasted);

[[nodiscard]] QString questionOn(const amulet::Riddle& riddle);
/// For a mention that fits several amulets.
[[nodiscard]] QString questionOn(const amulet::Mention& mention);
[[nodiscard]] QString questionOn(const amulet::Lesson& doubt, const amulet::Board& board);

} // namespace yendor::learned
