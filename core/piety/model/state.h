#pragma once

#include "core/common/enumset.h"
#include "core/common/rules.h"
#include "core/piety/model/form.h"
#include "core/piety/model/gametraits.h"
#include "core/piety/model/gods.h"
#include "core/piety/model/timeout.h"

namespace yendor::piety {

struct Place {
    Altar altar = Altar::Lawful;
    bool temple = false;
    bool high = false;
    bool gehennom = false;
    /// The hero may since have stepped off the altar. Never set in a State, which is one case or the other.
    bool mayHaveLeft = false;
    /// Water that is neither holy nor unholy is known to lie on the altar.
    bool water = false;
    /// It may be in Gehennom, though `gehennom` is not set. Never set in a State either.
    bool mayBeGehennom = false;
    /// Nothing has said whose altar it is, so `altar` is only one of the cases. Never set in a State.
    bool unnamed = false;
    /// It is the hero's own altar, whichever that is, so `altar` is only one of the cases. Never set in a State.
    bool own = false;

    [[nodiscard]] Place stayed() const { return {altar, temple, high, gehennom, false, water, false, unnamed}; }
    [[nodiscard]] Place offAltar() const
    {
        return {.altar = Altar::None, .gehennom = gehennom, .mayBeGehennom = mayBeGehennom};
    }
    /// One of the cases that it allows.
    [[nodiscard]] Place settled(bool left, bool below) const
    {
        Place place = (left ? offAltar() : *this).stayed();
        place.gehennom = gehennom || below;
        place.unnamed = false;
        return place;
    }

    friend bool operator==(Place, Place) = default;
};

/// The luckstone or other luck item that the hero carries.
enum class LuckItem { None, Blessed, Uncursed, Cursed };

constexpr auto enumKeys(LuckItem)
{
    return std::array{"none", "blessed", "uncursed", "cursed"};
}

/// An event that sets the prayer timeout.
enum class TimeoutCause { Start, Prayer, Gift, Wrath };

constexpr auto enumKeys(TimeoutCause)
{
    return std::array{"start", "prayer", "gift", "wrath"};
}

inline constexpr Range luckLimits{-10, 10};
/// All the artifacts that NetHack has.
inline constexpr int mostArtifacts = 33;

/// What may be unknown of a hero whose game was not seen from its start. `Start` is whether it will be: no text has
/// been read yet.
enum class Unknown { Start, Pantheon, Alignment, Race, Turn, Level, Gifts, LuckItem, Date, Crown, Demigod };

constexpr auto enumKeys(Unknown)
{
    return std::array{"start", "pantheon", "alignment", "race",  "turn",   "level",
                      "gifts", "luckItem", "date",      "crown", "demigod"};
}

using Unknowns = EnumSet<Unknown>;

/// All that the piety rules look at. What the game hides is a range, and an exact value is a range of no width.
/// The defaults are those of a new lawful human Valkyrie on her own altar.
struct State {
    Role role = Role::Valkyrie;
    /// The role whose gods the hero has: their own, except for a Priest.
    Role pantheon = Role::Valkyrie;
    std::optional<Race> race = Race::Human;
    Alignment alignment = Alignment::Lawful;
    Place place{};

    Range turn = Range::exactly(1);
    Range level = Range::exactly(1);
    Range piety = Range::exactly(0);
    Range record = Range::exactly(10);
    /// Base luck, without the bonus of a luck item.
    Range luck = Range::exactly(0);
    Range gifts = Range::exactly(0);
    Timeout timeout{Range::exactly(Timeout::atStart)};
    /// The turn on which the timeout was last rolled.
    Range rolledOn = Range::atMost(0);

    LuckItem luckItem = LuckItem::None;
    /// Where luck settles: +1 at full moon, -1 on Friday the 13th.
    int restingLuck = 0;
    bool crowned = false;
    /// The Wizard of Yendor has been killed, or the invocation performed.
    bool demigod = false;
    bool carriesAmulet = false;
    /// Gloves, or resistance to petrification.
    bool gloves = false;
    bool mitre = false;
    Form form = Form::Ordinary;

    /// With Date, `restingLuck` may be any of its values. With LuckItem, Crown or Demigod, this state only supposes
    /// the answer.
    Unknowns supposed{};
    /// The timeout that is tolerated for a lasting trouble with no status word, which enlightenment has implied.
    qint64 grace = 0;

    /// See Hero::killsAreSeen.
    bool killsAreSeen = false;
    /// Then, once the record has been negative: the most that it is by the gains that were seen, while that is negative
    /// too. `record` also allows for the few that have no message.
    std::optional<qint64> countedRecord{};

    GameVersion version = GameVersion::FiqHack;
    // NetHack has these in place of piety, which stays 0.
    Range anger = Range::exactly(0);
    /// Artifacts made in this game by any means. Any turn of play can add one unseen.
    Range artifactsMade = Range::exactly(0);
    /// Those of them that are known by name: a bit for each of nethack::allArtifacts().
    quint64 artifactsNamed = 0;
    /// The alignment that a converted hero began with.
    std::optional<Alignment> convertedFrom{};
    /// Nothing if it is not known whether the conduct is unbroken.
    std::optional<bool> vegetarian{};
    bool leaderDead = false;

    /// While the turn is inexact: luck and the timeout as they stood earlier. Time is counted from there in one step,
    /// as long as nothing else has changed them, so the doubt about each row's turn does not add up.
    struct Earlier;
    std::shared_ptr<const Earlier> lastExact{};

    [[nodiscard]] GameTraits traits() const { return traitsOf(version); }
    [[nodiscard]] God god() const;
    /// The god of the altar underfoot, or the hero's own where there is none.
    [[nodiscard]] God localGod() const;
    [[nodiscard]] bool onOwnAltar() const { return place.altar == altarOf(alignment); }
    [[nodiscard]] bool onForeignAltar() const { return place.altar != Altar::None && !onOwnAltar(); }
    /// In Gehennom, and without the Mitre of Holiness, which cancels it in FIQHack.
    [[nodiscard]] bool outOfReach() const { return place.gehennom && !(mitre && traits().hasMitre); }

    /// The turn to give a row that comes next.
    [[nodiscard]] int rowTurn() const;

    [[nodiscard]] Range restingLucks() const;
    [[nodiscard]] int luckBonus() const;
    [[nodiscard]] Range totalLuck() const { return luck + luckBonus(); }
    /// The highest record possible on this turn. Source: align.h, ALIGNLIM.
    [[nodiscard]] Range recordCap() const;
    [[nodiscard]] Range nextGiftAt() const;
    /// The same, with no upper end if nothing but the almanac's own limit bounds the gifts.
    [[nodiscard]] Range nextGiftAtOrBeyond() const;
    /// Gifts that were artifacts: all but a crowned Monk's marker or a crowned Wizard's spellbook.
    [[nodiscard]] Range artifacts() const;
    [[nodiscard]] bool isCrownedWithoutArtifact() const { return role == Role::Monk || role == Role::Wizard; }

    /// Source: FIQHack pray.c, add_piety().
    void losePiety(qint64 amount, Rules rules);
    /// Source: FIQHack attrib.c, change_luck().
    void changeLuck(qint64 amount);
    void changeLuck(Range amount);
    void clearBadLuck() { luck = luck.clamped(0, luckLimits.most); }
    /// In FIQHack a penalty first wipes out a positive record. Source: attrib.c, adjalign().
    void changeRecord(qint64 amount);
    /// Changes `countedRecord` alone.
    void countRecord(qint64 amount);
    /// Lets the record be as high as its cap.
    void allowUnseenGains();
    /// Piety or anger, luck, record and timeout become unknown.
    void forgetHidden();

    /// The timeout runs down and luck drifts. Source: FIQHack timeout.c, nh_timeout().
    void passTurns(Range turns);
    /// The same, while the hero is out adventuring: kills may raise the record unseen.
    void roam(Range turns);
    /// Roams until a turn, or for an unknown time. The clock never runs backwards.
    void roamUntil(std::optional<qint64> target);
    /// Roams until some turn of a range.
    void roamInto(Range window);

    friend bool operator==(const State&, const State&) = default;
};

/// The narrowest state that holds both, with the setting of the first.
[[nodiscard]] State operator|(State a, const State& b);

} // namespace yendor::piety
