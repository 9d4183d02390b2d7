// What a message proves when it stands alone. Source: FIQHack prop.c, enlighten_mon(), last_blesscnt_effect().

#include "core/piety/prayer.h"
#include "core/piety/standing.h"
#include "core/piety/trial.h"

namespace yendor::piety {
namespace {

constexpr std::array<Range, 7> luckWords{
    {Range::atMost(-10), {-9, -5}, {-4, -1}, {0, 0}, {1, 4}, {5, 9}, Range::atLeast(10)}};
constexpr std::array<Range, 10> recordWords{
    {Range::atMost(-9), {-8, -4}, {-3, -1}, {0, 0}, {1, 2}, {3, 3}, {4, 8}, {9, 13}, {14, 19}, Range::atLeast(20)}};
constexpr qint64 turnUndeadPiety = 6000;

void noticeLuckItem(Trial& trial)
{
    LuckItem& item = trial.hero.luckItem;
    if (trial.heard(Cue::ReducedLuck)) {
        item = LuckItem::Cursed;
    } else if (trial.heard(Cue::ExtraLuck) || trial.heard(Cue::GoodLuckStays)) {
        item = trial.heard(Cue::BadLuckStays) ? LuckItem::Uncursed : LuckItem::Blessed;
    } else if (trial.heard(Cue::NoLuckItem)) {
        item = LuckItem::None;
    }
}

void noticeReminder(State& hero, const Message& reminder)
{
    const Range when = hero.turn - reminder.turnsAgo;
    const Range known = hero.rolledOn + Range{-prayerTurns, prayerTurns};
    const bool ledgerKnows = !(when & known).isEmpty() && hero.rolledOn.hasLeast();
    if (reminder.cue == Cue::LastMollified || (ledgerKnows && reminder.cue != Cue::LastReconciled)) {
        return;
    }
    if (reminder.cue == Cue::LastReconciled) {
        hero.timeout = Timeout(Range::exactly(0));
    } else {
        hero.rollTimeout(reminder.cue == Cue::LastPrayed ? Occasion::Prayer
                         : reminder.cue == Cue::LastGift ? Occasion::Gift
                                                         : Occasion::Wrath);
        hero.timeout.lower(Range::exactly(reminder.turnsAgo));
        hero.timeout.loosen(); // offerings may have cut it since, and the line has other causes too
        hero.rolledOn = when;
    }
    // The wishes are taken to be just now, which is the worst case.
    for (int wish = 0; wish < reminder.wishes; ++wish) {
        hero.timeout.addWish();
    }
    if (reminder.wishes > 0) {
        hero.timeout.lower({0, reminder.turnsAgo});
        if (reminder.cue != Cue::LastReconciled) {
            hero.timeout.loosen();
        }
    }
}

/// The line does not tell what trouble the hero had, so each answer is taken at its weakest.
void noticePrayerSafety(Trial& trial, bool said)
{
    State& hero = trial.hero;
    const bool placeAllows = said || (!hero.outOfReach() && !hero.onForeignAltar());
    const bool safe = placeAllows && trial.timeoutIsAtMost(toleratedTimeout(said ? Trouble::Major : Trouble::None))
                      && trial.isAtLeast(hero.luck, -hero.luckBonus()) && trial.isAtLeast(hero.piety, 0)
                      && trial.isAtLeast(hero.record, 0);
    trial.require(safe == said);
}

/// Wrath whose cause was not seen: anything from an insult to another god to offering one's own race.
void noticeWrath(Trial& trial)
{
    State& hero = trial.hero;
    State worst = hero;
    worst.losePiety(3000, trial.rules());
    worst.changeLuck(-7);
    worst.changeRecord(-5);
    hero.piety = hero.piety + 100;
    hero = hero | worst;
    hero.rollTimeout(Occasion::Wrath);
}

void noticeOne(Trial& trial, const Message& message)
{
    State& hero = trial.hero;
    const auto index = static_cast<std::size_t>(message.value);
    switch (message.cue) {
    case Cue::Band: trial.require(hero.piety, bands().at(message.value).piety); break;
    case Cue::TurnWorks: trial.require(hero.piety, Range::atLeast(turnUndeadPiety)); break;
    case Cue::TurnFails: trial.require(hero.piety, Range::atMost(turnUndeadPiety - 1)); break;
    case Cue::Lucky: trial.require(hero.luck, luckWords.at(index) - hero.luckBonus()); break;
    case Cue::Aligned: trial.require(hero.record, recordWords.at(index)); break;
    case Cue::Conscience: hero.record = Range::atMost(-1); break;
    case Cue::Wrath: noticeWrath(trial); break;
    case Cue::CanPray:
    case Cue::CannotPray: noticePrayerSafety(trial, message.cue == Cue::CanPray); break;
    default: trial.require(!isOfOffering(message.cue) && !isOfPrayer(message.cue)); break;
    }
    Message said = message;
    if (said.god && said.cue != Cue::Wrath) {
        said.god = hero.god();
    }
    trial.say(said);
}

} // namespace

void notice(Trial& trial)
{
    // These come first, since the other lines are read in their light.
    noticeLuckItem(trial);
    trial.hero.crowned = trial.hero.crowned || trial.heard(Cue::Title);
    for (const Message& message : trial.context().seen) {
        if (isReminder(message.cue)) {
            noticeReminder(trial.hero, message);
        }
    }
    for (const Message& message : trial.context().seen) {
        noticeOne(trial, message);
    }
}

} // namespace yendor::piety
