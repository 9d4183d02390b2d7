#pragma once

#include "core/piety/model/message.h"

namespace yendor::piety {

/// One way to word a message. Its pattern may hold {god}, {foe} (a foreign god), {when}, {turn}, {amount}, {ceiling}
/// and, at the start, {voice}. {=feet} stands for any few words, and is written as "feet".
struct Wording {
    Message message;
    QString pattern;
    QString meaning;
    GameVersions versions = prayerVersions;
    /// Where it differs.
    QString meaningInNetHack{};
};

/// Those of every game, FIQHack's first.
[[nodiscard]] const QList<Wording>& wordings();

} // namespace yendor::piety
