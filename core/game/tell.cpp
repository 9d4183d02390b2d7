#include "core/game/tell.h"

namespace yendor {

void tell(Game& game, const Status& news)
{
    game.status.update(news);
}

} // namespace yendor
