#pragma once

#include "core/words/piety/replychoices.h"
#include "ui/piety/scope.h"
#include "ui/widgets/chip.h"

namespace yendor::ui::pietypage {

/// A button for each likely reply of the game to an event. The rest are in a menu.
class Replies : public ChipRow
{
    Q_OBJECT

public:
    explicit Replies(QWidget* parent = nullptr);

    /// `before` stands just before the row. With nothing to choose from, there are no buttons.
    void showReplies(const Tracker& before, const Row& row);
    void showNothing();
    [[nodiscard]] qsizetype likelyCount() const { return m_choices.likely; }

signals:
    /// With no messages, the reply is taken back.
    void replied(const yendor::piety::Messages& reply);

private:
    void choose(int index);

    ReplyChoices m_choices;
};

} // namespace yendor::ui::pietypage
