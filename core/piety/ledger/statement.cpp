#include "core/piety/ledger/statement.h"

#include "core/piety/model/standing.h"

namespace yendor::piety {
namespace {

bool isStatement(const Row& row)
{
    const bool isIncident = findMessage(row.seen, MessageKind::Incident) != nullptr;
    return !row.pasted && !isIncident
           && (std::holds_alternative<Change>(row.event) || std::holds_alternative<Move>(row.event)
               || std::holds_alternative<Notice>(row.event));
}

std::optional<Attribute> subjectOf(const Row& row)
{
    if (const auto* change = std::get_if<Change>(&row.event)) {
        return change->attribute;
    }
    const MessageKind kind = row.seen.size() == 1 ? row.seen.first().kind : MessageKind::Remark;
    return kind == MessageKind::Band    ? std::optional(Attribute::Piety)
           : kind == MessageKind::Angry ? std::optional(Attribute::Anger)
                                        : std::nullopt;
}

/// Removes what was said of it since the last event. Returns whether there has been no event at all.
bool withdraw(Ledger& ledger, Attribute attribute)
{
    qsizetype index = ledger.rows.size() - 1;
    for (; index >= 0 && isStatement(ledger.rows.at(index)); --index) {
        if (subjectOf(ledger.rows.at(index)) == attribute) {
            ledger.rows.removeAt(index);
        }
    }
    return index < 0;
}

/// Returns whether that says it all. A number that moves with time is only cleared, to be given as a row.
bool sayOfHero(Hero& hero, Attribute attribute, std::optional<int> value)
{
    const auto set = [&]<typename Value>(Value& field, Unknown question, int otherwise = 0) {
        field = static_cast<Value>(value.value_or(otherwise));
        hero.unknown.set(question, !value);
        return true;
    };
    switch (attribute) {
    case Attribute::Level: return set(hero.level, Unknown::Level, 1);
    case Attribute::Gifts: return set(hero.gifts, Unknown::Gifts);
    case Attribute::LuckItem: return set(hero.luckItem, Unknown::LuckItem);
    case Attribute::RestingLuck: return set(hero.restingLuck, Unknown::Date);
    case Attribute::Crowned: return set(hero.crowned, Unknown::Crown);
    case Attribute::Demigod: return set(hero.demigod, Unknown::Demigod);
    case Attribute::Gloves: hero.gloves = value == 1; return true;
    case Attribute::Piety: hero.piety = {}; break;
    case Attribute::Anger: hero.anger.reset(); break;
    case Attribute::Luck: hero.luck.reset(); break;
    case Attribute::Record: hero.record.reset(); break;
    default: break;
    }
    return false;
}

Range valueIn(const State& hero, Attribute attribute)
{
    const auto flag = [](bool value) { return Range::exactly(value ? 1 : 0); };
    switch (attribute) {
    case Attribute::Level: return hero.level;
    case Attribute::Luck: return hero.luck;
    case Attribute::Record: return hero.record;
    case Attribute::Piety: return hero.piety;
    case Attribute::Timeout: return hero.timeout.bounds();
    case Attribute::Gifts: return hero.gifts;
    case Attribute::LuckItem: return Range::exactly(static_cast<qint64>(hero.luckItem));
    case Attribute::RestingLuck: return hero.restingLucks();
    case Attribute::Crowned: return hero.supposed.has(Unknown::Crown) ? Range{} : flag(hero.crowned);
    case Attribute::Demigod: return hero.supposed.has(Unknown::Demigod) ? Range{} : flag(hero.demigod);
    case Attribute::CarriesAmulet: return flag(hero.carriesAmulet);
    case Attribute::Gloves: return flag(hero.gloves);
    case Attribute::Mitre: return flag(hero.mitre);
    case Attribute::Anger: return hero.anger;
    case Attribute::Artifacts: break;
    }
    return hero.artifactsMade;
}

} // namespace

void sayAttribute(Ledger& ledger, Attribute attribute, std::optional<int> value)
{
    const bool isStart = withdraw(ledger, attribute);
    // One who is not crowned now never was, which shortens every timeout that has been rolled.
    const bool neverWas = (attribute == Attribute::Crowned || attribute == Attribute::Demigod) && value == 0;
    const bool isSaid = (isStart || neverWas) && sayOfHero(ledger.hero, attribute, value) && isStart;
    if (value && !isSaid) {
        ledger.append({ledger.thisTurn(), Change{attribute, *value}});
    }
}

void sayStanding(Ledger& ledger, std::optional<int> standing)
{
    const bool hasPiety = ledger.hero.traits().hasPiety;
    sayAttribute(ledger, hasPiety ? Attribute::Piety : Attribute::Anger, std::nullopt);
    if (standing) {
        ledger.append({ledger.thisTurn(), Notice{}, {{hasPiety ? MessageKind::Band : MessageKind::Angry, *standing}}});
    }
}

std::optional<int> standingOf(const State& hero)
{
    const auto degreeOf = [&](Range values, qint64 Range::* end) {
        constexpr qint64 angerPerDegree = 3;
        return hero.traits().hasPiety ? bandIndex(values.*end)
                                      : std::min<qint64>(3, (values.*end + angerPerDegree - 1) / angerPerDegree);
    };
    const Range values = hero.traits().hasPiety ? hero.piety : hero.anger;
    const qint64 least = degreeOf(values, &Range::least);
    return least == degreeOf(values, &Range::most) ? std::optional(static_cast<int>(least)) : std::nullopt;
}

std::optional<int> knownValueOf(Attribute attribute, const Knowledge& now)
{
    Range values{1, 0};
    for (const World& world : now.worlds()) {
        values = values | valueIn(world.state, attribute);
    }
    return values.isExact() && allowedValues(attribute).contains(values) ? std::optional(static_cast<int>(values.least))
                                                                         : std::nullopt;
}

} // namespace yendor::piety
