#include "core/game/tell.h"

#include "core/game/tellstaff.h"

namespace yendor {

void tell(Game& game, const Status& news)
{
    tellStaff(game.staff, news);
    game.status.update(news);
}

} // namespace yendor
