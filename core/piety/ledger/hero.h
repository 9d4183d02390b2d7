#pragma once

#include "core/piety/model/gametraits.h"
#include "core/piety/model/state.h"

namespace yendor::piety {

/// The last event that set the prayer timeout, and the turns since.
struct Since {
    TimeoutCause occasion = TimeoutCause::Prayer;
    int turns = 0;
    friend bool operator==(Since, Since) = default;
};

/// What the player can say of the timeout: nothing, the number, or when it was rolled.
using StartingTimeout = std::variant<std::monostate, int, Since>;

/// The hero at the start of the ledger. Later changes are rows, so they never rewrite the past. The defaults are those
/// of a new lawful human Valkyrie on her own altar.
struct Hero {
    Role role = Role::Valkyrie;
    /// Whose gods a Priest has. Other roles have their own.
    Role priestPantheon = Role::Valkyrie;
    Race race = Race::Human;
    Alignment alignment = Alignment::Lawful;
    int level = 1;
    int turn = 1;
    Range piety = Range::exactly(0);
    /// Nothing if it is not known.
    std::optional<int> luck = 0;
    std::optional<int> record = 10;
    StartingTimeout timeout = static_cast<int>(Timeout::atStart);
    int gifts = 0;
    LuckItem luckItem = LuckItem::None;
    int restingLuck = 0;
    bool crowned = false;
    bool demigod = false;
    bool gloves = false;
    Place place{};
    /// The fields that are only placeholders. With Date, `luck` may be out by 1 either way.
    Unknowns unknown{};
    /// The game is read from a recording, so each kill is in the ledger. A paste or a typed row leaves most of them
    /// out.
    bool killsAreSeen = false;

    /// The rules that the rows are followed by: FIQHack's, or those of one or more versions of NetHack.
    GameVersions versions{GameVersion::FiqHack};
    /// NetHack only. Nothing if it is not known.
    std::optional<int> anger = 0;
    /// Artifacts known to have been made, besides the gifts.
    int otherArtifacts = 0;
    std::optional<Alignment> convertedFrom{};

    /// A hero of whom nothing has been seen or said, on no altar.
    [[nodiscard]] static Hero unsaid();

    [[nodiscard]] std::optional<Role> saidRole() const;
    /// Piety or anger, luck and record are all unknown.
    [[nodiscard]] bool hasNoStanding() const;
    [[nodiscard]] GameTraits traits() const { return traitsOf(version()); }
    [[nodiscard]] GameVersion version() const { return usualOf(versions); }
    [[nodiscard]] bool playsNetHack() const { return isNetHack(version()); }
    [[nodiscard]] Role pantheon() const { return role == Role::Priest ? priestPantheon : role; }
    [[nodiscard]] God god() const { return {pantheon(), alignment}; }
    [[nodiscard]] State state() const;
    /// Gives a state the timeout of this hero. It depends on the state's crown.
    void setTimeoutOf(State& state) const;

    /// These take along what followed from the old value: a new hero's record, an altar that was the hero's own.
    void setRole(Role newRole);
    void setAlignment(Alignment newAlignment);
    void setVersions(GameVersions newVersions);

    /// Piety or anger, luck and record become unknown.
    void forgetStanding();

    /// The game was under way when it was first seen, so all that a new game starts with becomes unknown.
    void joinMidGame();
    /// The game's first turn was seen. Only the date is left to learn.
    void startGame();

    friend bool operator==(const Hero&, const Hero&) = default;
};

} // namespace yendor::piety
