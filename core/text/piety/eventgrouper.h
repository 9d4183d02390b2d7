#pragma once

#include "core/piety/ledger.h"

#include <QHash>

namespace yendor::text {

/// Gathers FIQHack's messages, in the order in which they came, into the events that caused them.
class EventGrouper
{
public:
    /// An inventory letter now stands for this item, or for something that cannot be offered.
    void learnLetter(QChar letter, std::optional<piety::Stock> stock);
    /// The player answered the prompt for an offering.
    void chooseLetter(QChar letter);
    void chooseFromFloor(std::optional<piety::Stock> stock);

    /// `adjacent` is whether nothing stood between this message and the one before.
    void hear(const piety::Message& message, std::optional<int> turn, bool adjacent);
    /// Adds a row that is complete. Throws InputError past the limit on events.
    void add(piety::Row row);

    [[nodiscard]] QList<piety::Row> finish();

private:
    [[nodiscard]] bool continues(const piety::Message& message, std::optional<int> turn, bool adjacent) const;
    void open(const piety::Message& message, std::optional<int> turn);
    void close();

    QList<piety::Row> m_rows;
    std::optional<piety::Row> m_open;
    QHash<QChar, piety::Stock> m_letters;
    /// What the last prompt chose, until an offering follows.
    piety::Offering m_chosen;
    QChar m_letter;
};

} // namespace yendor::text
