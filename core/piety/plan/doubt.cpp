#include "core/piety/plan/doubt.h"

namespace yendor::piety {

void vouch(Ledger& ledger, Doubt doubt)
{
    const auto say = [&](const Messages& answer) { ledger.append({ledger.thisTurn(), Notice{}, answer}); };
    switch (doubt) {
    case Doubt::LastPrayer: ledger.recall(Since{TimeoutCause::Start}); break;
    case Doubt::Unwatched: ledger.closeGap(); break;
    case Doubt::Standing: say({{MessageKind::GoodStanding}}); break;
    case Doubt::Crown: say({{MessageKind::Untitled}, {MessageKind::Demigod}}); break;
    default: break;
    }
}

} // namespace yendor::piety
