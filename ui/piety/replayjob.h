#pragma once

#include "core/piety/tracker.h"

#include <QFuture>

namespace yendor::ui::pietypage {

/// Replays a ledger by both sets of rules at once, beginning on another thread. Asking for a result waits for it.
class ReplayJob
{
public:
    ReplayJob(const piety::Ledger& ledger, Rules rules);

    [[nodiscard]] bool isFor(const piety::Ledger& ledger, Rules rules) const;
    [[nodiscard]] piety::Replay result() const { return m_chosen.result(); }
    /// The hero now, by the rules that were not chosen.
    [[nodiscard]] piety::State heroByOtherRules() const { return m_other.result(); }

private:
    piety::Ledger m_ledger;
    Rules m_rules;
    QFuture<piety::State> m_other;
    QFuture<piety::Replay> m_chosen;
};

} // namespace yendor::ui::pietypage
