// What a message proves when it stands alone. Source: FIQHack prop.c, enlighten_mon(), last_blesscnt_effect().

#include "core/common/limits.h"
#include "core/piety/model/artifacts.h"
#include "core/piety/model/incident.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/conditions.h"
#include "core/piety/rules/incidents.h"
#include "core/piety/rules/prayer.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety {
namespace {

constexpr std::array<Range, 7> luckWords{
    {Range::atMost(-10), {-9, -5}, {-4, -1}, {0, 0}, {1, 4}, {5, 9}, Range::atLeast(10)}};
constexpr std::array<Range, 13> recordWords{
    {Range::atMost(-9),
     {-8, -4},
     {-3, -1},
     {0, 0},
     {1, 2},
     {3, 3},
     {4, 8},
     {9, 13},
     {14, 19},
     Range::atLeast(20),
     // A stethoscope's "insufficiently", and the two senses of peace in a temple
     Range::atMost(-1),
     Range::atLeast(14),
     {-3, 13}}};
constexpr std::array<Range, 4> angerWords{{{0, 0}, {1, 3}, {4, 6}, Range::atLeast(7)}};
constexpr qint64 turnUndeadPiety = 6000;

void noticeLuckItem(Trial& trial)
{
    LuckItem& item = trial.hero.luckItem;
    if (trial.heard(MessageKind::ReducedLuck)) {
        item = LuckItem::Cursed;
    } else if (trial.heard(MessageKind::ExtraLuck) || trial.heard(MessageKind::GoodLuckStays)) {
        item = trial.heard(MessageKind::BadLuckStays) ? LuckItem::Uncursed : LuckItem::Blessed;
    } else if (trial.heard(MessageKind::NoLuckItem)) {
        item = LuckItem::None;
    }
}

TimeoutCause occasionOf(const Message& reminder)
{
    return reminder.kind == MessageKind::LastPrayed ? TimeoutCause::Prayer
           : reminder.kind == MessageKind::LastGift ? TimeoutCause::Gift
                                                    : TimeoutCause::Wrath;
}

/// A reminder gives the turn of a roll that text could only place between two, if time alone has touched it since.
void dateLastRoll(State& hero, const Message& reminder)
{
    State rolled = hero;
    rollTimeout(rolled, occasionOf(reminder));
    Timeout untouched = rolled.timeout;
    untouched.lower((hero.turn - hero.rolledOn).clamped(0, Range::endless));
    if (untouched == hero.timeout && hero.rolledOn.contains(hero.turn - reminder.turnsAgo)) {
        hero.timeout = rolled.timeout;
        hero.timeout.lower(Range::exactly(reminder.turnsAgo));
        hero.rolledOn = hero.turn - reminder.turnsAgo;
    }
}

void noticeReminder(Trial& trial, const Message& reminder)
{
    State& hero = trial.hero;
    const Range when = hero.turn - reminder.turnsAgo;
    const Range known = hero.rolledOn + Range{-prayerTurns, prayerTurns};
    const bool ledgerKnows = !(when & known).isEmpty() && hero.rolledOn.hasLeast();
    if (reminder.kind == MessageKind::LastMollified) {
        return;
    }
    if (ledgerKnows && reminder.kind != MessageKind::LastReconciled) {
        dateLastRoll(hero, reminder);
        return;
    }
    if (reminder.kind == MessageKind::LastReconciled) {
        hero.timeout = Timeout(Range::exactly(0));
    } else {
        if (reminder.kind == MessageKind::LastAngered) {
            ruleBookOf(hero.version).noticeWrath(trial);
        }
        rollTimeout(hero, occasionOf(reminder));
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
        if (reminder.kind != MessageKind::LastReconciled) {
            hero.timeout.loosen();
        }
    }
}

/// The line does not tell what trouble the hero had. With no status line beside it, each answer is taken at its
/// weakest.
void noticePrayerSafety(Trial& trial, bool said)
{
    State& hero = trial.hero;
    const Message* shown = trial.heard(MessageKind::Troubled);
    const qint64 tolerated = toleratedTimeout(shown ? static_cast<Trouble>(shown->value) : Trouble::None);
    trial.require(hero.anger, Range::exactly(0)); // NetHack says neither of an angry god
    if (!said) {
        trial.require(!(placeAllowsPrayer(hero) && trial.timeoutIsAtMost(tolerated) && isInGoodStanding(trial)));
        return;
    }
    if (hero.onForeignAltar()) {
        hero.place = hero.place.offAltar();
    }
    if (!hero.traits().namesBranches) {
        hero.place.gehennom = false; // its screen does not tell Vlad's Tower from Gehennom
    }
    trial.require(trial.timeoutIsAtMost(toleratedTimeout(Trouble::Major)) && isInGoodStanding(trial));
    // If the timeout is more than the trouble on show excuses, the hero has another, which lasts.
    if (shown && (tolerated == 0 || !trial.timeoutIsAtMost(tolerated))) {
        hero.grace = hero.timeout.bounds().most;
    }
}

/// For what lasts a whole game. A state that supposed otherwise is ruled out, and any other is corrected.
void settle(Trial& trial, Unknown question, bool& value, bool answer)
{
    trial.require(!trial.hero.supposed.has(question) || value == answer);
    trial.hero.supposed.remove(question);
    value = answer;
}

/// The game's history lists each gift and the crowning. One that the ledger lacks has reset piety and the timeout.
void noticeHistory(Trial& trial, bool missedCrowning)
{
    State& hero = trial.hero;
    const qint64 listed = std::ranges::count(trial.context().seen, MessageKind::ListedGift, &Message::kind);
    const Range allowed =
        Range{listed, trial.heard(MessageKind::ListEnds) ? listed + (hero.crowned ? 1 : 0) : limits::gifts}.clamped(
            0, limits::gifts);
    if (hero.gifts.most < listed || (missedCrowning && trial.heard(MessageKind::ListEnds))) {
        hero.forgetHidden();
        hero.gifts = allowed;
    } else {
        hero.gifts = (hero.gifts & allowed).isEmpty() ? allowed : hero.gifts & allowed;
    }
}

/// Source: FIQHack attrib.c, adjalign().
void noticeConscience(Trial& trial)
{
    constexpr qint64 worstLapse = 5;
    Range& record = trial.hero.record;
    const bool isSmall = trial.context().seen.contains(messageOf(Incident::Lapse));
    record = isSmall ? (record.clamped(-Range::endless, 0) - worstLapse) | Range::exactly(-1) : Range::atMost(-1);
}

/// With no prayer or offering ever, only a wish has raised the timeout, and only a death has angered the god.
void noticeAtheist(Trial& trial, int wishes)
{
    State& hero = trial.hero;
    const qint64 most =
        std::max<qint64>(0, Timeout::atStart + 1 - hero.turn.least) + (wishes * Timeout::addedByWish.most);
    if (hero.timeout.bounds().most > most) {
        hero.timeout = Timeout({std::min(hero.timeout.bounds().least, most), most});
    }
    hero.gifts = Range::exactly(0);
    settle(trial, Unknown::Crown, hero.crowned, false);
    hero.piety = hero.piety.clamped(-Range::endless, 0);
    if (hero.anger.least == 0 && hero.piety.most == 0 && (hero.anger.most > 0 || hero.piety.least < 0)
        && !trial.happensAsEstimated(u"atheistsGodIsAngry")) {
        hero.anger = hero.piety = Range::exactly(0);
    }
}

/// What the other lines are read in the light of.
void noticeSetting(Trial& trial)
{
    State& hero = trial.hero;
    const bool missedCrowning = trial.heard(MessageKind::Title) && !hero.crowned;
    noticeLuckItem(trial);
    if (trial.heard(MessageKind::Title) || trial.heard(MessageKind::Untitled)) {
        settle(trial, Unknown::Crown, hero.crowned, trial.heard(MessageKind::Title));
    }
    if (const Message* demigod = trial.heard(MessageKind::Demigod)) {
        settle(trial, Unknown::Demigod, hero.demigod, demigod->value != 0);
    }
    if (trial.heard(MessageKind::ListedGift) || trial.heard(MessageKind::ListEnds)) {
        noticeHistory(trial, missedCrowning);
    }
}

void noticeOne(Trial& trial, const Message& message)
{
    State& hero = trial.hero;
    const auto index = static_cast<std::size_t>(message.value);
    switch (message.kind) {
    case MessageKind::Band: trial.require(hero.piety, bands().at(message.value).piety); break;
    case MessageKind::TurnWorks: trial.require(hero.piety, Range::atLeast(turnUndeadPiety)); break;
    case MessageKind::TurnFails: trial.require(hero.piety, Range::atMost(turnUndeadPiety - 1)); break;
    case MessageKind::Lucky: trial.require(hero.luck, luckWords.at(index) - hero.luckBonus()); break;
    case MessageKind::Aligned: trial.require(hero.record, recordWords.at(index)); break;
    case MessageKind::Angry: trial.require(hero.anger, angerWords.at(index)); break;
    case MessageKind::Conscience: noticeConscience(trial); break;
    case MessageKind::Wrath: ruleBookOf(hero.version).noticeWrath(trial); break;
    case MessageKind::Incident: ruleBookOf(hero.version).undergo(trial, message); break;
    case MessageKind::Proof: prove(trial, message); break;
    case MessageKind::Kills: countKills(hero, message); break;
    case MessageKind::Atheist: noticeAtheist(trial, message.amount); break;
    case MessageKind::Date: changeDate(hero, message.value - 1); break;
    case MessageKind::Recalled: recall(hero, static_cast<TimeoutCause>(message.value), message.turnsAgo); break;
    case MessageKind::GoodStanding: requireGoodStanding(trial); break;
    case MessageKind::Sided: trial.require(hero.alignment == static_cast<Alignment>(message.value)); break;
    case MessageKind::Artifact: nethack::learnOf(nethack::allArtifacts().at(message.value), hero); break;
    case MessageKind::CanPray:
    case MessageKind::CannotPray: noticePrayerSafety(trial, message.kind == MessageKind::CanPray); break;
    default: trial.require(!isOfOffering(message.kind) && !isOfPrayer(message.kind)); break;
    }
    Message said = message;
    if (said.god && said.kind != MessageKind::Wrath && said.kind != MessageKind::ListedGift) {
        said.god = hero.god();
    }
    trial.say(said);
}

} // namespace

void notice(Trial& trial)
{
    noticeSetting(trial);
    for (const Message& message : trial.context().seen) {
        if (isReminder(message.kind)) {
            noticeReminder(trial, message);
        }
    }
    for (const Message& message : trial.context().seen) {
        noticeOne(trial, message);
    }
}

} // namespace yendor::piety
