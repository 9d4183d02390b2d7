#include "core/piety/ledger/tracker.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"

namespace yendor::piety {
namespace {

/// What to stop trusting, in order to make sense of a row's messages.
struct Doubts {
    Quantities quantities{};
    bool setting = false;
};

/// One row, played from every world.
struct Attempt {
    /// The outcomes from each world, in order.
    Outcomes outcomes{};
    /// Where those of each world begin.
    std::vector<std::size_t> starts{};

    [[nodiscard]] bool fits() const { return std::ranges::any_of(outcomes, &Outcome::fits); }
    [[nodiscard]] std::span<const Outcome> from(std::size_t world) const
    {
        const std::size_t end = world + 1 < starts.size() ? starts[world + 1] : outcomes.size();
        return std::span(outcomes).subspan(starts[world], end - starts[world]);
    }
};

bool needsAltarOrGod(const Row& row)
{
    return std::holds_alternative<Offer>(row.event) || std::holds_alternative<Pray>(row.event);
}

/// Whether the god that a prayer names, and the way that it ends, leave this place possible and worth trying.
bool suitsPrayer(Place place, const State& state, const Messages& seen)
{
    const Message* praying = findMessage(seen, MessageKind::Praying);
    const bool isOwn = place.altar == Altar::None || place.altar == altarOf(state.alignment);
    const bool failed = findMessage(seen, MessageKind::Wrath) != nullptr;
    const bool answered = findMessage(seen, MessageKind::Shimmer) || findMessage(seen, MessageKind::Pleased);
    if (praying && praying->god && praying->god->alignment != (isOwn ? state.alignment : alignmentOf(place.altar))) {
        return false;
    }
    // The wrath of one's own god is the same on an altar and off it.
    const bool addsNothing = failed && isOwn && !state.onForeignAltar() && place.gehennom == state.place.gehennom;
    return !addsNothing && !(place.high && failed) && !(place.gehennom && answered);
}

/// Where an event of unknown place may have happened, likeliest first.
QVarLengthArray<Place, 20> placesFor(const State& state, const Row& row)
{
    const Altar own = altarOf(state.alignment);
    if (std::ranges::any_of(row.seen, [](const Message& seen) {
            return isOwnAltarResult(seen.kind) || seen.kind == MessageKind::Band;
        })) {
        return {state.onOwnAltar()
                    ? state.place
                    : Place{.altar = own, .gehennom = state.place.gehennom && !state.traits().namesBranches}};
    }
    QVarLengthArray<Place, 20> places{state.place};
    // NetHack's status line will not put it right afterwards.
    const bool usual = state.place.gehennom && !state.traits().namesBranches;
    const bool burnt =
        findMessage(row.seen, MessageKind::Consumed) != nullptr; // which takes an altar, and no other god's high one
    const bool prays = std::holds_alternative<Pray>(row.event);
    for (const bool gehennom : {usual, !usual}) {
        for (const bool high : {false, true}) {
            for (const Altar altar : {Altar::None, Altar::Lawful, Altar::Neutral, Altar::Chaotic, Altar::Unaligned}) {
                const bool fits = altar == Altar::None ? !high && !burnt : !high || !burnt || altar == own;
                if (const Place place{altar, high, high, gehennom};
                    fits && place != state.place && (!prays || suitsPrayer(place, state, row.seen))) {
                    places << place;
                }
            }
        }
    }
    return places;
}

/// The row, less what it says of the offering and of which god is whose.
Row anonymous(Row row)
{
    if (auto* offer = std::get_if<Offer>(&row.event)) {
        offer->offering = Something{};
    }
    for (Message& message : row.seen) {
        message.god = message.otherGod = std::nullopt;
        if (message.kind == MessageKind::Consumed || message.kind == MessageKind::Crowned
            || message.kind == MessageKind::UnicornWelcome) {
            message.value = Message::anyValue;
        }
    }
    return row;
}

void playFrom(State state, const Row& row, const Context& context, bool anywhere, Attempt& attempt)
{
    if (row.pasted && findMessage(row.seen, MessageKind::Gift)) {
        state.level.most = std::max(state.level.most, giftLevel);
    }
    const auto places = anywhere ? placesFor(state, row) : QVarLengthArray<Place, 20>{state.place};
    attempt.starts.push_back(attempt.outcomes.size());
    // The choice of a place is a fork before those of the event. There are odds only on the first.
    static const qsizetype estimate = estimateIndex(u"placeIsKnown");
    QVarLengthArray<Fork, 20> choice;
    std::optional<Place> likeliest;
    for (qsizetype index = 0; index < places.size(); ++index) {
        if (index > 0) {
            choice.last().taken = false;
        }
        if (index + 1 < places.size()) {
            choice.append({index == 0 ? Chance::exactly(allEstimates().at(estimate).chance) : Chance::unknown()});
        }
        state.place = places[index];
        const std::size_t start = attempt.outcomes.size();
        addOutcomes(attempt.outcomes, state, row.event, context);
        for (Outcome& outcome :
             std::span(attempt.outcomes).subspan(places.size() > 1 ? start : attempt.outcomes.size())) {
            outcome.forks.insert(outcome.forks.cbegin(), choice.size(), Fork{});
            std::ranges::copy(choice, outcome.forks.begin());
            outcome.estimates.set(static_cast<std::size_t>(estimate));
            if (outcome.fits) { // every place counts towards the ranges, but the hero is left standing in one
                outcome.state.place = *(likeliest = likeliest.value_or(outcome.state.place));
            }
        }
    }
}

Attempt tryRow(std::span<const World> worlds, const Row& given, Rules rules, Doubts doubts = {})
{
    const Row row = doubts.setting ? anonymous(given) : given;
    const Context context{rules, row.seen};
    const bool anywhere = (row.pasted || doubts.setting) && !row.seen.isEmpty() && needsAltarOrGod(row);
    Attempt attempt;
    const std::size_t usualWays = needsAltarOrGod(row) ? 16 : 2;
    attempt.outcomes.reserve(usualWays * worlds.size());
    for (const World& world : worlds) {
        State state = world.state;
        forget(state, doubts.quantities);
        playFrom(std::move(state), row, context, anywhere, attempt);
    }
    return attempt;
}

/// As little as must be given up for the row to fit, if anything will do.
std::optional<Doubts> leastDoubts(const Knowledge& knowledge, const Row& row, Rules rules)
{
    const auto fits = [&](Doubts doubts) {
        return std::ranges::any_of(knowledge.worlds(),
                                   [&](const World& world) { return tryRow({&world, 1}, row, rules, doubts).fits(); });
    };
    Doubts doubts{Quantities::all()};
    doubts.setting = !fits(doubts);
    if (doubts.setting && !fits(doubts)) {
        return std::nullopt;
    }
    for (const Quantity quantity : valuesOf<Quantity>()) {
        doubts.quantities.remove(quantity);
        doubts.quantities.set(quantity, !fits(doubts));
    }
    return doubts;
}

/// What the row states outright or sets afresh, as against moving it along.
Quantities spokenOfIn(const Row& row, const Attempt& attempt)
{
    Quantities spoken;
    for (const Message& message : row.seen) {
        spoken = spoken | spokenOfBy(message.kind);
    }
    if (const auto* change = std::get_if<Change>(&row.event)) {
        if (const auto quantity = quantityOf(change->attribute)) {
            spoken.set(*quantity);
        }
    }
    if (std::ranges::any_of(attempt.from(0), [](const Outcome& each) { return each.fits && each.rollsTimeout(); })) {
        spoken.set(Quantity::Timeout);
    }
    return spoken;
}

void noteOutcome(const Outcome& outcome, RowResult& result)
{
    if (!result.mayBe(outcome.effect)) {
        result.effects.append({outcome.effect, Chance::unknown()});
    }
    if (outcome.appraisal && result.appraisal) {
        result.appraisal->value = result.appraisal->value | outcome.appraisal->value;
    } else {
        result.appraisal = outcome.appraisal;
    }
    if (outcome.severity) {
        result.severity = result.severity.value_or(*outcome.severity) | *outcome.severity;
    }
    result.levelTooLow = result.levelTooLow || outcome.levelTooLow;
    result.luckTooLow = result.luckTooLow || outcome.luckTooLow;
    result.bareHanded = result.appraisal && result.appraisal->petrifies && !outcome.state.gloves;
}

/// Fills in which ways the row may have gone and, unless its messages have already told, the odds of each.
void describeAttempt(const Attempt& attempt, const Knowledge& before, bool withOdds, RowResult& result)
{
    bool risky = false;
    for (const Outcome& outcome : attempt.outcomes) {
        if (outcome.fits) {
            noteOutcome(outcome, result);
            risky = risky || outcome.smiting().isPossible() || outcome.minion.isPossible();
        }
    }
    const auto chanceOf = [&](const std::function<Chance(const Outcome&)>& within) {
        std::vector<Chance> chances;
        chances.reserve(attempt.starts.size());
        for (std::size_t world = 0; world < attempt.starts.size(); ++world) {
            chances.push_back(chanceOver(attempt.from(world), within));
        }
        return before.chance(chances);
    };
    for (EffectOdds& odds : result.effects) {
        if (result.effects.size() == 1) {
            odds.chance = Chance::exactly(1);
        } else if (withOdds) {
            odds.chance = chanceOf([&](const Outcome& each) { return Chance::certainIf(each.effect == odds.effect); });
        }
    }
    if (withOdds && risky) {
        result.smiting = chanceOf(&Outcome::smiting);
        result.minion = chanceOf(&Outcome::minion);
    }
}

/// The messages by which a player would tell this outcome from the others.
QList<Messages> repliesOf(const Outcome& outcome)
{
    Messages telling;
    for (const Message& message : outcome.messages) {
        const bool routine = message.kind == MessageKind::Consumed || message.kind == MessageKind::Praying
                             || message.kind == MessageKind::Conflict || message.kind == MessageKind::Conscience
                             || message.kind == MessageKind::Band || message.kind == MessageKind::Void;
        if (!routine) {
            telling << message;
        }
    }
    const State& state = outcome.state;
    if (outcome.severity && !findMessage(telling, MessageKind::Wrath)) {
        telling << Message{MessageKind::Wrath, 0,
                           state.outOfReach()                 ? moloch
                           : outcome.effect == Effect::Insult ? state.localGod()
                                                              : state.god()};
    }
    if (outcome.effect == Effect::Luck && !findMessage(telling, MessageKind::Clover)) {
        telling << Message{MessageKind::Silence};
    }
    if (!state.traits().hasPiety
        || (outcome.effect != Effect::Anger && outcome.effect != Effect::Piety && outcome.effect != Effect::Gift)) {
        return {telling};
    }
    if (outcome.effect == Effect::Piety && state.luck.least < luckLimits.most
        && !findMessage(telling, MessageKind::Clover)) {
        telling << Message{MessageKind::Clover};
    }
    QList<Messages> replies;
    for (qsizetype band = bandIndex(state.piety.least); band <= bandIndex(state.piety.most); ++band) {
        replies << telling + Messages{{MessageKind::Band, static_cast<int>(band), state.god()}};
    }
    return replies;
}

} // namespace

bool RowResult::mayBe(Effect effect) const
{
    return std::ranges::find(effects, effect, &EffectOdds::effect) != effects.end();
}

Tracker::Tracker(Knowledge start, Rules rules)
    : m_knowledge(std::move(start)), m_rules(rules)
{
    m_lastToSpeakOf.fill(Conflict::start);
}

Knowledge Tracker::knowledgeOn(qint64 turn) const
{
    return m_knowledge.changed([&](State& state) { state.roamUntil(turn); });
}

Knowledge Tracker::knowledgeAtOffering(const Row& row) const
{
    return m_knowledge.changed([&](State& state) {
        state.roamInto(row.turns());
        for (const Place place : placesFor(state, row)) {
            State there = state;
            there.place = place;
            if (std::ranges::any_of(outcomes(there, row.event, {m_rules, row.seen}), &Outcome::fits)) {
                state = std::move(there);
                return;
            }
        }
    });
}

RowResult Tracker::follow(const Row& row)
{
    const Knowledge before = m_knowledge.changed([&](State& state) { state.roamInto(row.turns()); });
    RowResult result{.turn = before.worlds().front().state.turn};

    Attempt attempt = tryRow(before.worlds(), row, m_rules);
    if (!row.doubtful && !attempt.fits()) {
        const auto doubts = leastDoubts(before, row, m_rules);
        Conflict& conflict =
            result.conflict.emplace(Conflict{.wrongSetting = doubts && doubts->setting, .impossible = !doubts});
        for (const Quantity quantity : doubts.value_or(Doubts{}).quantities.values()) {
            conflict.clashes.append({quantity, m_lastToSpeakOf.at(static_cast<std::size_t>(quantity))});
        }
        attempt = doubts ? tryRow(before.worlds(), row, m_rules, *doubts)
                         : tryRow(before.worlds(), {row.turn, row.event}, m_rules);
    }
    describeAttempt(attempt, before, row.seen.isEmpty(), result);

    for (const Quantity quantity : spokenOfIn(row, attempt).values()) {
        m_lastToSpeakOf.at(static_cast<std::size_t>(quantity)) = m_rowCount;
    }
    ++m_rowCount;
    Transition transition(before);
    for (std::size_t world = 0; world < before.worlds().size(); ++world) {
        transition.add(world, attempt.from(world));
        if (row.doubtful) {
            transition.add(world, std::array{Outcome(before.worlds()[world].state)});
        }
    }
    m_knowledge = std::move(transition).result();

    const State after = m_knowledge.summary();
    result.god = after.god();
    result.piety = after.piety;
    result.anger = after.anger;
    result.luck = after.luck;
    result.record = after.record;
    result.timeout = after.timeout.bounds();
    result.nextGiftAt = after.nextGiftAt();
    return result;
}

QList<Messages> Tracker::replies(const Row& row) const
{
    const Knowledge before = m_knowledge.changed([&](State& state) { state.roamInto(row.turns()); });
    QList<Messages> all;
    for (const Outcome& outcome : tryRow(before.worlds(), {row.turn, row.event}, m_rules).outcomes) {
        for (const Messages& reply : repliesOf(outcome)) {
            if (!reply.isEmpty() && !all.contains(reply)) {
                all << reply;
            }
        }
    }
    return all;
}

} // namespace yendor::piety
