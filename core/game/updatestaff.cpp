#include "core/game/updatestaff.h"

#include "core/common/limits.h"
#include "core/game/updatehero.h"
#include "core/staff/entry.h"

#include <algorithm>

namespace yendor {
namespace {

/// Leaves out the figures that no living hero can have.
Status plausible(Status news)
{
    const auto keepWithin = [](std::optional<int>& figure, int least, int most) {
        if (figure < least || figure > most) {
            figure.reset();
        }
    };
    keepWithin(news.turn, 1, limits::amount);
    keepWithin(news.hp, 1, limits::amount);
    keepWithin(news.energy, 0, limits::amount);
    keepWithin(news.maxEnergy, 0, limits::amount);
    keepWithin(news.level, limits::leastLevel, limits::mostLevel);
    keepWithin(news.intelligence, limits::leastAttribute, limits::mostAttribute);
    keepWithin(news.wisdom, limits::leastAttribute, limits::mostAttribute);
    return news;
}

staff::Hero updatedHero(staff::Hero hero, const Status& news)
{
    hero.wizard = news.role ? news.role == piety::Role::Wizard : hero.wizard;
    hero.level = news.level.value_or(hero.level);
    hero.intelligence = news.intelligence.value_or(hero.intelligence);
    hero.wisdom = news.wisdom.value_or(hero.wisdom);
    hero.encumbrance = news.encumbrance.value_or(hero.encumbrance);
    hero.maxEnergy = std::max(news.maxEnergy.value_or(hero.maxEnergy), news.energy.value_or(0));
    return hero;
}

/// Takes off the rows that the news outdates. An energy stays until another is told, since regeneration runs from it.
QList<staff::Action> takeOutdated(QList<staff::Action>& actions, const Status& news)
{
    QList<staff::Action> outdated;
    while (!actions.isEmpty() && actions.last().told
           && (news.energy || actions.last().type != staff::ActionType::SetEnergy)) {
        outdated << actions.takeLast();
    }
    return outdated;
}

void appendCorrections(staff::Timeline& timeline, const Status& news)
{
    using enum staff::ActionType;
    const staff::State before = staff::endOf(timeline);
    const staff::Hero hero = updatedHero(before.hero, news);
    const QList<staff::Action> outdated = takeOutdated(timeline.actions, news);
    const auto wasTold = [&](staff::ActionType type) {
        return std::ranges::count(outdated, type, &staff::Action::type) > 0;
    };

    staff::State state = staff::endOf(timeline);
    const auto addIf = [&](bool differs, staff::ActionType type, qint64 amount = 0) {
        if (differs) {
            const int bounded = static_cast<int>(std::min<qint64>(amount, limits::amount));
            timeline.actions << staff::Action{.type = type, .amount = bounded, .told = true};
            state = staff::act(state, timeline.actions.last()).after;
        }
    };
    if (news.turn || wasTold(Wait) || wasTold(SetTurn)) {
        // Only turns that surely passed are a wait, since a leak that is counted on makes an apply look safer.
        const qint64 turn = news.turn ? *news.turn : before.turn.least;
        const bool passed = hasGameClock(timeline) && state.turn.isExact() && turn > state.turn.least;
        addIf(state.turn != Range::exactly(turn), passed ? Wait : SetTurn, passed ? turn - state.turn.least : turn);
    }
    const bool stressed = hero.encumbrance == staff::Encumbrance::Stressed;
    addIf(hero.wizard != state.hero.wizard, hero.wizard ? BeWizard : BeOtherRole);
    addIf(hero.level != state.hero.level, SetLevel, hero.level);
    addIf(hero.intelligence != state.hero.intelligence, SetIntelligence, hero.intelligence);
    addIf(hero.wisdom != state.hero.wisdom, SetWisdom, hero.wisdom);
    addIf(stressed != (state.hero.encumbrance == staff::Encumbrance::Stressed), stressed ? BeStressed : BeUnstressed);
    addIf(hero.maxEnergy != state.hero.maxEnergy, SetMaxEnergy, hero.maxEnergy);
    if (news.hp || wasTold(SetHp)) {
        const qint64 hp = news.hp ? *news.hp : std::max<qint64>(1, before.hp.least);
        addIf(state.hp != Range::exactly(hp), SetHp, hp);
    }
    if (news.energy) {
        addIf(state.energy != Range::exactly(*news.energy), SetEnergy, *news.energy);
    }
    staff::checkLength(timeline);
}

/// What an action that is added at the end says of the hero as they are now.
Status newsIn(const staff::Action& action)
{
    using enum staff::ActionType;
    switch (action.type) {
    case SetEnergy: return {.energy = action.amount};
    case SetMaxEnergy: return {.maxEnergy = action.amount};
    case SetHp: return {.hp = action.amount};
    case SetLevel: return {.level = action.amount};
    case SetTurn: return {.turn = action.amount};
    case SetIntelligence: return {.intelligence = action.amount};
    case SetWisdom: return {.wisdom = action.amount};
    case BeStressed: return {.encumbrance = staff::Encumbrance::Stressed};
    case BeUnstressed: return {.encumbrance = staff::Encumbrance::Unencumbered};
    case BeWizard: return {.role = piety::Role::Wizard};
    default: return {};
    }
}

} // namespace

void logEntry(Game& game, const staff::Entry& entry)
{
    staff::Timeline timeline = game.staff;
    putEntry(timeline, entry);
    Status news = newsIn(entry.action);
    // A turn that is only the timeline's own count may be a plan's, and must not shorten the wait for a prayer.
    if (entry.turn > endOf(game.staff).turn.most && entry.turn > game.status.turn) {
        news.turn = entry.turn;
        if (const Range energy = endOf(timeline).energy; energy.isExact()) {
            news.energy = static_cast<int>(energy.least);
        }
    }
    updateHero(game, news);
    game.staff = timeline; // the entry stands for the rows that the news would add
}

void updateStaff(staff::Timeline& timeline, const Status& news)
{
    const Status figures = plausible(news);
    staff::Start& start = timeline.start;
    // Moving the start of a charged staff would put off its leak.
    const bool clockRuns = start.stored.most > 0 && hasGameClock(timeline) && figures.turn > start.turn;
    if (!timeline.actions.isEmpty() || clockRuns) {
        appendCorrections(timeline, figures);
        return;
    }
    timeline.hero = updatedHero(timeline.hero, figures);
    start.turn = figures.turn.value_or(start.turn);
    start.hp = figures.hp.value_or(start.hp);
    start.energy = std::min(figures.energy.value_or(start.energy), timeline.hero.maxEnergy);
}

} // namespace yendor
