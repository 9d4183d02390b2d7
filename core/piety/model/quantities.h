#pragma once

#include "core/piety/model/event.h"

/// The numbers that the tracker holds as ranges. One table says how each is forgotten, joined and spoken of.
namespace yendor::piety {

/// Something that the rows can be wrong about, most trusted first.
enum class Quantity { Piety, Anger, Timeout, Record, Level, Luck, Gifts, Artifacts };

constexpr auto enumKeys(Quantity)
{
    return std::array{"piety", "anger", "timeout", "record", "level", "luck", "gifts", "artifacts"};
}

using Quantities = EnumSet<Quantity>;

/// Those that no screen shows.
[[nodiscard]] Quantities hiddenQuantities();
/// Lets each of them be anything that the game allows.
void forget(State& state, Quantities quantities);
/// Widens every quantity to hold the other state's too.
void widen(State& state, const State& other);

/// What a message states outright.
[[nodiscard]] Quantities spokenOfBy(MessageKind kind);
/// The quantity that the player sets by this attribute, if it is one.
[[nodiscard]] std::optional<Quantity> quantityOf(Attribute attribute);
void setExactly(State& state, Quantity quantity, qint64 value);

} // namespace yendor::piety
