#include "core/read/facts/versionproof.h"

#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using enum GameVersion;

constexpr GameVersions newerNetHack{NetHack367, NetHack500};

/// What contradicts all that came before it is passed over.
void narrow(GameVersions& versions, GameVersions fitting)
{
    versions = (versions & fitting).isEmpty() ? versions : versions & fitting;
}

GameVersions fittingStatus(const StatusLine& status)
{
    if (status.isFiqHack || status.has(Condition::Breathless)) {
        return {FiqHack};
    }
    if (status.place.startsWith(u"Tutorial:") || !status.ground.isEmpty()) {
        return {NetHack500};
    }
    const bool isNetHack = status.place.startsWith(u"Dlvl:") || status.place.startsWith(u"Home ");
    if (status.has(Condition::Strangling) || (isNetHack && status.levelLabel == StatusLine::LevelLabel::Xp)) {
        return newerNetHack;
    }
    return !isNetHack                                         ? GameVersions::all()
           : status.levelLabel == StatusLine::LevelLabel::Exp ? netHackVersions & ~newerNetHack
                                                              : netHackVersions;
}

/// Wordings changed within 3.6, so they tell only 5.0.0 from the other versions of NetHack.
GameVersions fittingMessage(const piety::Message& message)
{
    using piety::MessageKind;
    if (message.kind == MessageKind::Band) {
        return {FiqHack};
    }
    const GameVersions versions = versionsOf(message);
    if (versions.has(FiqHack) || (message.kind > MessageKind::Band && message.kind != MessageKind::Angry)
        || message.kind == MessageKind::Water || (message.kind == MessageKind::Laughter && message.value == 1)
        || message.kind == MessageKind::NewDirection || message.kind == MessageKind::BloodCovers) {
        return GameVersions::all();
    }
    return versions == GameVersions{NetHack500} ? versions : netHackVersions;
}

GameVersions fittingWelcome(const Fact& welcome, const Frame& screen)
{
    if (const QString game = welcome.text(u"game"); game != u"NetHack") {
        return game == u"FIQHack" ? GameVersions{FiqHack} : GameVersions::all();
    }
    // All but 3.2.2 go on to describe the hero.
    const bool isWhole = screen.status.complete && !screen.paused;
    return welcome.value == u"described"         ? netHackVersions & ~GameVersions{NetHack322}
           : welcome.value == u"bare" && isWhole ? GameVersions{NetHack322}
                                                 : netHackVersions;
}

void weigh(VersionProof& proof, const Fact& fact, const Frame& screen)
{
    if (fact.kind == FactKind::Message) {
        narrow(proof.fitting, fittingMessage(fact.message));
    } else if (fact.kind == FactKind::Welcome) {
        narrow(proof.fitting, fittingWelcome(fact, screen));
    } else if (fact.kind == FactKind::VersionProved || fact.kind == FactKind::VersionLikely) {
        GameVersions listed;
        for (const QStringView key : fact.value.tokenize(u',')) {
            listed = listed | (key == u"nethack" ? netHackVersions : GameVersions{fromKey<GameVersion>(key).value()});
        }
        narrow(fact.kind == FactKind::VersionProved ? proof.fitting : proof.likely, listed);
    }
}

} // namespace

VersionProof versionProofIn(const Frame& screen, const Facts& said, const Facts& shown,
                            const QList<amulet::Mention>& mentions)
{
    VersionProof proof{fittingStatus(screen.status)};
    if (std::ranges::any_of(screen.sentences,
                            [](const Sentence& each) { return each.isGamesEcho && each.text.contains(u": "); })) {
        narrow(proof.fitting, {FiqHack});
    }
    const Facts outside = factsOutside(screen);
    for (const Facts* facts : {&said, &shown, &outside}) {
        for (const Fact& fact : *facts) {
            weigh(proof, fact, screen);
        }
    }
    if (!mentions.isEmpty()) {
        narrow(proof.fitting, amulet::versionsFitting(mentions));
    }
    return proof;
}

} // namespace yendor::read
