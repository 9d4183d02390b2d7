#pragma once

#include "ui/shell/page.h"

namespace yendor::ui::staffpage {

class SetupPanel;

/// A page that shows and changes the game's staff timeline.
class StaffPage : public Page
{
    Q_OBJECT

public:
    using Page::Page;

protected:
    [[nodiscard]] const staff::Timeline& timeline() const { return game().staff; }

    /// As edit(), for the timeline alone.
    bool editTimeline(const QString& name, const std::function<void(staff::Timeline&)>& change,
                      const QString& mergeKey = {});
    /// Makes the panel's edits undoable changes to the game.
    void followEdits(const SetupPanel* panel);
};

} // namespace yendor::ui::staffpage
