#pragma once

#include "core/amulet/kind.h"

#include "core/common/savedfield.h"
#include <QMap>

namespace yendor::amulet {

/// Where an amulet came from.
enum class Origin { Random, Monster, Bones, VladChest, SokobanPrize, Wish };

constexpr auto enumKeys(Origin)
{
    return std::array{"random", "monster", "bones", "vlad-chest", "sokoban-prize", "wish"};
}

/// Something that an amulet can be seen to do, or not to do.
enum class Sign {
    WornNoMessage,
    WornConstricts,
    WornGenderChange,
    WornFlying,
    WornAcImproved,
    FellAsleep,
    Yawned,
    StayedAwake,
    TelepathySeen,
    TelepathyNotSeen,
    BeamReflected,
    BeamNotReflected,
    PoisonResisted,
    PoisonNotResisted,
    WaterBreathed,
    WaterDrowning,
    PolymorphBlocked,
    PolymorphWorked,
    LifeSaved,
    MonsterWore,
    EatenNoEffect,
    EatenMagicSpreads,
    ShopPriceSeen,
};

constexpr auto enumKeys(Sign)
{
    return std::array{"worn-no-message",
                      "worn-constricts",
                      "worn-gender-change",
                      "worn-flying",
                      "worn-ac-improved",
                      "fell-asleep",
                      "yawned",
                      "awake-N-turns",
                      "telepathy-seen",
                      "telepathy-not-seen",
                      "beam-reflected",
                      "beam-not-reflected",
                      "poison-resisted",
                      "poison-not-resisted",
                      "water-breathed",
                      "water-drowning",
                      "polymorph-blocked",
                      "polymorph-worked",
                      "life-saved",
                      "monster-wore",
                      "eaten-no-effect",
                      "eaten-magic-spreads",
                      "shop-price-seen"};
}

struct Observation {
    Sign sign = Sign::WornNoMessage;
    /// For StayedAwake: the turns worn without a break, counting the one of putting it on.
    int turns = 0;

    friend bool operator==(const Observation&, const Observation&) = default;
};

/// How the game shows a type: by its appearance, or by the player's label or its true name, which hide the appearance.
/// At most one of the three is set. A look with none stands for some appearance that is not on the board.
struct Look {
    std::optional<Appearance> appearance{};
    QString label{};
    /// Only an amulet has this look. Its type is among the board's identities, with a blank one.
    std::optional<Kind> kind{};

    [[nodiscard]] bool isBlank() const { return !appearance && label.isEmpty() && !kind; }

    friend bool operator==(const Look&, const Look&) = default;
};

/// Where an amulet is. `Left` has been in the pack and is no longer; `Gone` was destroyed there.
enum class Place { Seen, Pack, Left, Gone };

constexpr auto enumKeys(Place)
{
    return std::array{"seen", "pack", "left", "gone"};
}

/// One amulet that the player has come across.
struct Specimen {
    Look look{};
    /// Its inventory letter, or a null character.
    QChar letter{};
    /// What the player named this one amulet.
    QString named{};
    Origin origin = Origin::Random;
    /// Its curse status as it was found.
    Buc found = Buc::Unknown;
    /// Its status now, if it has since been blessed, uncursed or cursed.
    std::optional<Buc> changedTo{};
    /// No sign occurs twice.
    QList<Observation> observations{};
    /// One that is only `Seen` but has a letter is in the pack.
    Place place = Place::Seen;
    /// Change it through Board::wear().
    bool worn = false;

    [[nodiscard]] bool isInPack() const { return place == Place::Pack || (place == Place::Seen && !letter.isNull()); }
    [[nodiscard]] bool hasBeenWorn() const;
    [[nodiscard]] Buc status() const { return changedTo.value_or(found); }
    /// One "changed" to the status that it was found with was in truth first tested after the change.
    [[nodiscard]] Buc statusWhenFound() const { return changedTo == found ? Buc::Unknown : found; }

    /// Adds an observation. A sign counts once, and of two spells awake the longer is kept.
    void record(Observation observation);

    friend bool operator==(const Specimen&, const Specimen&) = default;
};

/// A type that the game has named.
struct Identity {
    Look look{};
    Kind kind = Kind::Change;

    friend bool operator==(const Identity&, const Identity&) = default;
};

/// What the text so far leaves for later text to settle.
struct ReaderState {
    /// The letter given at the prompt to put something on, until its result is told.
    QChar chosen{};
    /// The last message named the worn amulet, and its effect may yet follow.
    bool justPutOn = false;
    /// A sign that the worn amulet has shown if the action ends with no further message, and the turn of that action.
    std::optional<Sign> awaited{};
    std::optional<int> awaitedOn{};
    /// An amulet of change crumbled unnamed. The next inventory tells which.
    bool crumbled = false;
    /// One has been eaten, so a nap need not come from the one that is worn.
    bool ateOne = false;
    /// FIQHack's `Breath` is down to water.
    bool drowning = false;
    /// The turn on which strangling began with no word for it on the status line; 0 if the turn was not shown.
    std::optional<int> chokingSince{};
    /// As last seen, and only in a version that has guarding.
    std::optional<int> armourClass{};

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"chosen", &ReaderState::chosen},
                          SavedField{"justPutOn", &ReaderState::justPutOn},
                          SavedField{"awaited", &ReaderState::awaited},
                          SavedField{"awaitedOn", &ReaderState::awaitedOn},
                          SavedField{"crumbled", &ReaderState::crumbled},
                          SavedField{"ateOne", &ReaderState::ateOne},
                          SavedField{"drowning", &ReaderState::drowning},
                          SavedField{"chokingSince", &ReaderState::chokingSince},
                          SavedField{"armourClass", &ReaderState::armourClass, anyAmount}};
    }

    friend bool operator==(const ReaderState&, const ReaderState&) = default;
};

/// What the player has told us of this game's amulets. It holds no version: whatever the chosen one lacks is kept,
/// and left out of the odds.
struct Board {
    static constexpr qsizetype mostAmulets = 500;
    static constexpr qsizetype longestText = 255;

    QList<Specimen> amulets{};
    /// At most one for each look that is not blank.
    QList<Identity> identities{};
    /// What the player has called each appearance.
    QMap<Appearance, QString> labels{};
    ReaderState reader{};

    [[nodiscard]] std::optional<qsizetype> wornAmulet() const;
    /// Puts one on in place of any other; with none, bares the neck.
    void wear(std::optional<qsizetype> amulet);
    /// Each appearance that is or was in the pack, once, in alphabetical order.
    [[nodiscard]] QList<Appearance> appearancesCarried() const;

    [[nodiscard]] std::optional<Kind> identityOf(const Look& look) const;
    /// Names the type behind a look. A blank look is recorded only for a type that is not yet identified.
    void identify(const Look& look, Kind kind);
    /// Takes back the identity of a look that is not blank.
    void unidentify(const Look& look);
    /// Links a label to the appearance that it hides, and moves everything known by that label there.
    void resolve(const QString& label, Appearance appearance);
    /// Gives one amulet its appearance: by resolving its label if it has one, and otherwise as a correction.
    void setAppearance(qsizetype amulet, Appearance appearance);

    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace yendor::amulet
