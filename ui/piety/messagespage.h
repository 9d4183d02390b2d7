#pragma once

#include "ui/piety/lookuppage.h"

namespace yendor::ui::pietypage {

/// What each of the gods' messages proves.
class MessagesPage : public LookupPage
{
    Q_OBJECT

public:
    explicit MessagesPage(GameDocument& document, QWidget* parent = nullptr);

protected:
    [[nodiscard]] Contents contents(const State& hero) const override;
    [[nodiscard]] QString searchTerm(const QString& typed) const override;
};

/// Every wording that the game has, for a hero of this god. The other god is the next of the pantheon.
[[nodiscard]] Messages messagesFor(God god, Editions editions);

} // namespace yendor::ui::pietypage
