#pragma once

#include "core/piety/ledger/tracker.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace yendor::piety {

[[nodiscard]] inline Corpse corpseOf(const char* name, int age = 0)
{
    return {corpseNamed(name, {GameVersion::FiqHack}).value().species, age};
}

[[nodiscard]] inline Food foodOf(const char* name)
{
    return {findFood(name)};
}

/// Messages, from the game's words.
[[nodiscard]] inline Messages said(const QStringList& lines)
{
    static QHash<QString, Message> parsed;
    Messages messages;
    for (const QString& line : lines) {
        if (!parsed.contains(line)) {
            const auto message = parseMessage(line, {GameVersion::FiqHack});
            if (!message) {
                qFatal("Not a known message: %s", qPrintable(line));
            }
            parsed.insert(line, *message);
        }
        messages << parsed.value(line);
    }
    return messages;
}

/// A lawful Valkyrie on her own altar, who owes her god nothing.
[[nodiscard]] inline Hero devoutHero(qint64 piety = 0)
{
    return {.level = 10, .turn = 8000, .piety = Range::exactly(piety), .record = 20, .timeout = 0};
}

template <typename Value>
[[nodiscard]] Value oneOf(QRandomGenerator& random, std::initializer_list<Value> values)
{
    return std::data(values)[random.bounded(static_cast<int>(values.size()))];
}

} // namespace yendor::piety

namespace yendor {

/// For Qt Test's reports.
inline char* toString(Range range)
{
    return QTest::toString(QStringLiteral("%1..%2").arg(range.least).arg(range.most));
}

} // namespace yendor
