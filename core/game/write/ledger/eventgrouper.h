#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::read {

/// Adds a message, said on one of these turns, to a row if it is the next of the row's event. `adjacent` is whether
/// nothing stood between it and the message before.
bool extendRow(piety::Row& row, const piety::Message& message, Range turns, bool adjacent);

/// A row, and the sentences that told of it.
struct Group {
    piety::Row row{};
    qsizetype first = 0;
    qsizetype last = 0;
};

/// Gathers messages, in the order in which they came, into the events that caused them.
class EventGrouper
{
public:
    /// Adds a message to the event that is under way, if it belongs there.
    bool extend(const piety::Message& message, Range turns, qsizetype sentence, bool adjacent);
    /// Starts an event with a row that has its first message.
    void open(const piety::Row& row, qsizetype sentence);
    /// Adds a row that is complete. An offering or a prayer that is under way goes on around it.
    void add(const piety::Row& row, qsizetype sentence);
    void close();
    /// Forgets the event that is under way, which has come to nothing.
    void cancel() { m_open.reset(); }

    [[nodiscard]] const piety::Row* underWay() const { return m_open ? &m_open->row : nullptr; }
    [[nodiscard]] QList<Group> finish();

private:
    QList<Group> m_groups;
    std::optional<Group> m_open;
    /// What happened during the open event, to follow it.
    QList<Group> m_meanwhile;
};

} // namespace yendor::read
