#include "core/piety/model/quantities.h"

#include "core/common/limits.h"
#include "core/common/overloaded.h"

namespace yendor::piety {
namespace {

struct QuantityFacts {
    Quantity quantity;
    Attribute attribute;
    std::variant<Range State::*, Timeout State::*> member;
    bool hidden;
    /// All that it can be.
    Range (*anything)(const State&);
    QList<MessageKind> cues;
};

const auto& quantityTable()
{
    using enum MessageKind;
    static const std::array table{
        QuantityFacts{Quantity::Piety,
                      Attribute::Piety,
                      &State::piety,
                      true,
                      [](const State& state) { return state.traits().hasPiety ? Range{} : Range::exactly(0); },
                      {Band, SlightlyMollified, Mollified, TurnWorks, TurnFails, Gift, Crowned, NewDirection, CanPray}},
        QuantityFacts{
            Quantity::Anger,
            Attribute::Anger,
            &State::anger,
            true,
            [](const State& state) { return state.traits().hasPiety ? Range::exactly(0) : Range::atLeast(0); },
            {Inadequate, SlightlyMollified, Mollified, PartlyAbsolved, Hopeful, Reconciled, Clover, Gift, Pleased,
             Angry, CanPray, CannotPray}},
        QuantityFacts{Quantity::Timeout,
                      Attribute::Timeout,
                      &State::timeout,
                      true,
                      [](const State&) { return Range::atLeast(0); },
                      {Hopeful, Wrath, Reconciled, Clover, Pleased, Gift, Crowned, NewDirection, CanPray, LastPrayed,
                       LastAngered, LastGift, LastMollified, LastReconciled, Recalled}},
        QuantityFacts{
            Quantity::Record,
            Attribute::Record,
            &State::record,
            true,
            [](const State& state) { return Range::atMost(std::max(state.record.most, state.recordCap().most)); },
            {PartlyAbsolved, Absolved, Aligned, Conscience, Reconciled, Clover, Pleased, NewDirection, CanPray}},
        QuantityFacts{Quantity::Level,
                      Attribute::Level,
                      &State::level,
                      false,
                      [](const State&) { return Range{limits::leastLevel, limits::mostLevel}; },
                      {}},
        QuantityFacts{Quantity::Luck,
                      Attribute::Luck,
                      &State::luck,
                      true,
                      [](const State&) { return luckLimits; },
                      {Mollified, Reconciled, Clover, Lucky, NewDirection, CanPray}},
        QuantityFacts{Quantity::Gifts,
                      Attribute::Gifts,
                      &State::gifts,
                      false,
                      [](const State&) { return Range{0, limits::gifts}; },
                      {Gift, Crowned, ListEnds}},
        QuantityFacts{Quantity::Artifacts,
                      Attribute::Artifacts,
                      &State::artifactsMade,
                      false,
                      [](const State& state) { return Range{0, state.traits().giftsByChance ? mostArtifacts : 0}; },
                      {}},
    };
    static_assert(table.size() == enumKeys(Quantity{}).size(), "Every quantity needs a row.");
    return table;
}

void assign(State& state, const QuantityFacts& facts, Range value)
{
    std::visit(Overloaded{[&](Range State::* member) { state.*member = value; },
                          [&](Timeout State::* member) { state.*member = Timeout(value); }},
               facts.member);
    state.lastExact.reset();
}

Quantities quantitiesWhere(const auto& holds)
{
    Quantities found;
    for (const QuantityFacts& facts : quantityTable()) {
        found.set(facts.quantity, holds(facts));
    }
    return found;
}

} // namespace

Quantities hiddenQuantities()
{
    return quantitiesWhere([](const QuantityFacts& facts) { return facts.hidden; });
}

void forget(State& state, Quantities quantities)
{
    for (const QuantityFacts& facts : quantityTable()) {
        if (quantities.has(facts.quantity)) {
            assign(state, facts, facts.anything(state));
        }
    }
}

void widen(State& state, const State& other)
{
    for (const QuantityFacts& facts : quantityTable()) {
        std::visit([&](auto member) { state.*member = state.*member | other.*member; }, facts.member);
    }
}

Quantities spokenOfBy(MessageKind kind)
{
    return quantitiesWhere([=](const QuantityFacts& facts) { return facts.cues.contains(kind); });
}

std::optional<Quantity> quantityOf(Attribute attribute)
{
    for (const QuantityFacts& facts : quantityTable()) {
        if (facts.attribute == attribute) {
            return facts.quantity;
        }
    }
    return std::nullopt;
}

void setExactly(State& state, Quantity quantity, qint64 value)
{
    assign(state, *std::ranges::find(quantityTable(), quantity, &QuantityFacts::quantity), Range::exactly(value));
}

} // namespace yendor::piety
