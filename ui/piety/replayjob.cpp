#include "ui/piety/replayjob.h"

#include "ui/piety/scope.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace yendor::ui::pietypage {
namespace {

/// One thread takes the first task, and whoever waits for the second runs it, so neither core stands idle.
QThreadPool* replayPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(1);
        return made;
    }();
    return pool;
}

} // namespace

ReplayJob::ReplayJob(const Ledger& ledger, Rules rules)
    : m_ledger(ledger),
      m_rules(rules),
      m_other(QtConcurrent::run(replayPool(), [=] { return replay(ledger, otherRules(rules)).now.summary(); })),
      m_chosen(QtConcurrent::run(replayPool(), [=] { return replay(ledger, rules); }))
{
}

bool ReplayJob::isFor(const Ledger& ledger, Rules rules) const
{
    return rules == m_rules && ledger == m_ledger;
}

} // namespace yendor::ui::pietypage
