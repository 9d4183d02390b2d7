#pragma once

#include "core/common/rules.h"
#include "core/piety/model/gods.h"

namespace yendor::piety {

/// What a game message says, whatever its wording. The wordings are in resources/data/piety/messages.tsv,
/// and nethack/messages.tsv there says how NetHack differs.
/// Within each group the kinds stand in the order in which the game gives them.
enum class MessageKind {
    // Offering
    UnicornWelcome,
    UnicornAtCap,
    UnicornInsult,
    Loyalty,
    Puny,
    Thunderclap,
    AmuletOffered,
    Infamous,
    Forsaken,
    Rejected,
    Consumed,
    Stained,
    BloodCovers,
    Mistake,
    Infidel,
    Desecrate,
    Conflict,
    Allegiance,
    SlightlyMollified,
    Inadequate,
    Mollified,
    PartlyAbsolved,
    Absolved,
    Hopeful,
    Reconciled,
    Clover,
    Silence,
    Gift,
    AltarWon,
    AltarKept,
    NewDirection,
    Minion,
    // Prayer
    Praying,
    Shimmer,
    Laughter,
    Gehennom,
    Water,
    Pleased,
    Glow,
    Crowned,
    CrownObject,
    DivineKnowledge,
    // Either of those, or alone
    Wrath,
    Conscience,
    Band,
    // Other events
    PetThunder,
    PetGuilt,
    Wish,
    TurnWorks,
    TurnFails,
    Incident,
    Proof,
    // Enlightenment
    ExtraLuck,
    ReducedLuck,
    GoodLuckStays,
    BadLuckStays,
    NoLuckItem,
    Lucky,
    Aligned,
    Title,
    Angry,
    CanPray,
    CannotPray,
    LastPrayed,
    LastAngered,
    LastGift,
    LastMollified,
    LastReconciled,
    // What a screen or the player shows in other ways
    Troubled,
    ListedGift,
    ListEnds,
    Untitled,
    Demigod,
    Recalled,
    GoodStanding,
    Date,
    Sided,
    Artifact,
    Kills,
    Atheist,
    // The action came to nothing
    Void,
    // Says nothing of the hidden numbers
    Remark,
};

constexpr auto enumKeys(MessageKind)
{
    return std::array{"UnicornWelcome",
                      "UnicornAtCap",
                      "UnicornInsult",
                      "Loyalty",
                      "Puny",
                      "Thunderclap",
                      "AmuletOffered",
                      "Infamous",
                      "Forsaken",
                      "Rejected",
                      "Consumed",
                      "Stained",
                      "BloodCovers",
                      "Mistake",
                      "Infidel",
                      "Desecrate",
                      "Conflict",
                      "Allegiance",
                      "SlightlyMollified",
                      "Inadequate",
                      "Mollified",
                      "PartlyAbsolved",
                      "Absolved",
                      "Hopeful",
                      "Reconciled",
                      "Clover",
                      "Silence",
                      "Gift",
                      "AltarWon",
                      "AltarKept",
                      "NewDirection",
                      "Minion",
                      "Praying",
                      "Shimmer",
                      "Laughter",
                      "Gehennom",
                      "Water",
                      "Pleased",
                      "Glow",
                      "Crowned",
                      "CrownObject",
                      "DivineKnowledge",
                      "Wrath",
                      "Conscience",
                      "Band",
                      "PetThunder",
                      "PetGuilt",
                      "Wish",
                      "TurnWorks",
                      "TurnFails",
                      "Incident",
                      "Proof",
                      "ExtraLuck",
                      "ReducedLuck",
                      "GoodLuckStays",
                      "BadLuckStays",
                      "NoLuckItem",
                      "Lucky",
                      "Aligned",
                      "Title",
                      "Angry",
                      "CanPray",
                      "CannotPray",
                      "LastPrayed",
                      "LastAngered",
                      "LastGift",
                      "LastMollified",
                      "LastReconciled",
                      "Troubled",
                      "ListedGift",
                      "ListEnds",
                      "Untitled",
                      "Demigod",
                      "Recalled",
                      "GoodStanding",
                      "Date",
                      "Sided",
                      "Artifact",
                      "Kills",
                      "Atheist",
                      "Void",
                      "Remark"};
}

static_assert(enumKeys(MessageKind{}).size() == static_cast<std::size_t>(MessageKind::Remark) + 1);

[[nodiscard]] constexpr bool isOfOffering(MessageKind kind)
{
    return kind <= MessageKind::Minion;
}
/// One of the lines that follow an offering accepted at the hero's own altar.
[[nodiscard]] constexpr bool isOwnAltarResult(MessageKind kind)
{
    return kind >= MessageKind::SlightlyMollified && kind <= MessageKind::Gift;
}
[[nodiscard]] constexpr bool isOfPrayer(MessageKind kind)
{
    return kind >= MessageKind::Praying && kind <= MessageKind::DivineKnowledge;
}
[[nodiscard]] constexpr bool isOfEnlightenment(MessageKind kind)
{
    return kind >= MessageKind::ExtraLuck && kind <= MessageKind::LastReconciled;
}
/// Whether it proves an event with no other line beside it. The rest have further causes, or say nothing.
[[nodiscard]] constexpr bool standsAlone(MessageKind kind)
{
    return kind != MessageKind::Gehennom && kind != MessageKind::Glow && kind != MessageKind::CrownObject
           && kind != MessageKind::DivineKnowledge && kind <= MessageKind::LastReconciled;
}
[[nodiscard]] constexpr bool isReminder(MessageKind kind)
{
    return kind >= MessageKind::LastPrayed && kind <= MessageKind::LastReconciled;
}

/// The values of MessageKind::Void.
enum class Refusal {
    NoAltar,
    NotAnOffering,
    Rider,
    OwnAltarAmulet,
    WrongForm,
    TooOld,
    ForeignAltarAmulet,
    EmptyHanded
};

struct Message {
    /// A wording that does not tell the value.
    static constexpr int anyValue = -1;

    MessageKind kind = MessageKind::Remark;
    /// Which of the kind's meanings: a band's index, an alignment, a degree.
    int value = 0;
    /// The gods named, in order.
    std::optional<God> god{};
    std::optional<God> otherGod{};
    /// Which of the wordings with this kind and value; 0 is the usual one.
    int variant = 0;
    /// For a reminder: how long ago, and the wishes since.
    int turnsAgo = 0;
    int wishes = 0;
    /// For a line of the game's history: the turn that it gives.
    int turn = 0;
    /// For what the reader works out, such as the worth of a kill. Kills cannot take the record past `ceiling`.
    int amount = 0;
    int ceiling = 0;

    /// Whether this, as the player saw it, can be the message that the rules gave.
    [[nodiscard]] bool fits(const Message& given) const;

    friend bool operator==(const Message&, const Message&) = default;
};

using Messages = QList<Message>;

[[nodiscard]] inline Message messageOf(Refusal refusal)
{
    return {MessageKind::Void, static_cast<int>(refusal)};
}
[[nodiscard]] inline std::optional<Refusal> refusalOf(const Message& message)
{
    return message.kind == MessageKind::Void ? std::optional(static_cast<Refusal>(message.value)) : std::nullopt;
}

[[nodiscard]] const Message* findMessage(const Messages& messages, MessageKind kind);

/// The message as the game words it. The published rules word the bands differently.
[[nodiscard]] QString wording(const Message& message, Rules rules = Rules::Game);
/// What the message proves, in a sentence.
[[nodiscard]] QString meaning(const Message& message, GameVersion version);
/// The games that have this wording.
[[nodiscard]] GameVersions versionsOf(const Message& message);
/// The message in the usual wording of a game.
[[nodiscard]] Message wordedFor(Message message, GameVersion version);
/// One message for each wording, naming `god`, or `other` where the god is a foreign one.
[[nodiscard]] Messages allMessages(God god, God other, GameVersions versions);

struct MessageMatch {
    Message message;
    qsizetype length = 0;
};

/// The message with which `text` starts. The text has single spaces.
[[nodiscard]] std::optional<MessageMatch> matchMessage(const QString& text, GameVersions versions);
/// The message that is the whole of `text`, in any letter case and spacing.
[[nodiscard]] std::optional<Message> parseMessage(const QString& text, GameVersions versions);

} // namespace yendor::piety
