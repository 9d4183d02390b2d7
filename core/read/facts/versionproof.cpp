#include "core/read/facts/versionproof.h"

#include "core/common/memo.h"
#include "core/piety/model/message.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

using enum GameVersion;

constexpr GameVersions anyNetHack = ~GameVersions{FiqHack};
constexpr GameVersions newerNetHack{NetHack367, NetHack500};

struct Proof {
    QRegularExpression pattern;
    GameVersions fitting;
    bool isProof = true;
};

/// Each matches from the start of a sentence, where no word of the player's can stand.
const QList<Proof>& tells()
{
    const auto proves = [](const char* pattern, GameVersions fitting, bool isProof = true) {
        return Proof{QRegularExpression(QStringLiteral("^(?:%1)").arg(QLatin1String(pattern))), fitting, isProof};
    };
    static const QList<Proof> table{
        proves(R"(\w[\w ]+ [^,]+,(?: the [^,]+,)? welcome (?:back )?to FIQHack|FIQHack, Copyright|Dungeon seed:)",
               {FiqHack}),
        proves(R"(\[\d+ turns\]|That feels deathly cold\.)", {FiqHack}),
        proves(R"((?:\S+ ){0,2}NetHack Version 3\.2\.)", {NetHack322}),
        proves(R"((?:\S+ ){0,2}NetHack Version 3\.4\.)", {NetHack343}),
        proves(R"((?:\S+ ){0,2}NetHack Version 3\.6\.)", {NetHack367}),
        proves(R"((?:\S+ ){0,2}NetHack Version (?:3\.7|5\.0)\.)", {NetHack500}),
        proves(R"(NetHack, Copyright 1985-1996)", {NetHack322}),
        proves(R"(NetHack, Copyright 1985-2003)", {NetHack343}),
        proves(R"(NetHack, Copyright 1985-20(?:1[5-9]|2[0-3]))", newerNetHack),
        proves(R"(NetHack, Copyright 1985-20(?:1[5-9]|2[0-3]))", {NetHack367}, false),
        proves(R"(NetHack, Copyright 1985-202[4-6])", {NetHack500}),
        proves(R"(\w[\w ]+ [^,]+,(?: the [^,]+,)? welcome (?:back )?to NetHack)", anyNetHack),
        proves(R"(\w[\w ]+ [^,]+, welcome to NetHack! You are an? )", anyNetHack & ~GameVersions{NetHack322}),
        proves(R"(You finish your prayer\.|The poison doesn't seem to affect you\.)", anyNetHack),
        proves(R"(<There (?:is|are) [^.!?]+ here; sacrifice (?:it|one)\?)", anyNetHack),
        proves(R"([\w' -]+ reluctantly over )", newerNetHack),
        proves(R"([\w' -]+ reluctantly onto )", {NetHack500}),
    };
    return table;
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
    if (status.has(Condition::Strangling) || (isNetHack && status.levelLabel == u"Xp")) {
        return newerNetHack;
    }
    return !isNetHack ? GameVersions::all() : status.levelLabel == u"Exp" ? anyNetHack & ~newerNetHack : anyNetHack;
}

/// Wordings changed within 3.6, so they tell only 5.0.0 from the other versions of NetHack.
GameVersions fittingMessage(const piety::Message& message)
{
    using piety::MessageKind;
    if (message.kind == MessageKind::Band) {
        return {FiqHack};
    }
    const GameVersions versions = versionsOf(message);
    if (versions.has(GameVersion::FiqHack) || (message.kind > MessageKind::Band && message.kind != MessageKind::Angry)
        || message.kind == MessageKind::Water || (message.kind == MessageKind::Laughter && message.value == 1)
        || message.kind == MessageKind::NewDirection || message.kind == MessageKind::BloodCovers) {
        return GameVersions::all();
    }
    return versions == GameVersions{GameVersion::NetHack500} ? GameVersions{NetHack500} : anyNetHack;
}

struct Evidence {
    QList<const Proof*> tells;
    GameVersions byMessage = GameVersions::all();
};

Evidence evidenceIn(const QString& text)
{
    // Most texts fit none, and one pattern tells so sooner than all of them.
    static const QRegularExpression any = [] {
        QStringList all;
        for (const Proof& proves : tells()) {
            all << proves.pattern.pattern();
        }
        return QRegularExpression(all.join(u'|'));
    }();
    Evidence evidence;
    if (text.contains(any)) {
        for (const Proof& proves : tells()) {
            if (text.contains(proves.pattern)) {
                evidence.tells << &proves;
            }
        }
    }
    if (const auto match = piety::matchMessage(text, prayerVersions)) {
        evidence.byMessage = fittingMessage(match->message);
    }
    return evidence;
}

} // namespace

VersionProof versionProofIn(const Frame& screen, const QList<Sentence>& sentences)
{
    VersionProof proof{fittingStatus(screen.status)};
    const auto narrow = [](GameVersions& versions, GameVersions fitting) {
        versions = (versions & fitting).isEmpty() ? versions : versions & fitting;
    };
    const auto read = [&](const QString& text, qsizetype line) {
        const Evidence evidence = remembered(text, [](const QString& given) { return evidenceIn(given); });
        for (const Proof* proves : evidence.tells) {
            narrow(proves->isProof ? proof.fitting : proof.likely, proves->fitting);
            proof.usedLines << line;
        }
        narrow(proof.fitting, evidence.byMessage);
    };
    // A long text has told which game it is by its end.
    constexpr qsizetype enough = 500;
    for (qsizetype index = std::max<qsizetype>(0, sentences.size() - enough); index < sentences.size(); ++index) {
        read(textFrom(sentences, index), sentences[index].firstLine);
        narrow(proof.fitting, sentences[index].isGamesEcho && sentences[index].text.contains(u": ")
                                  ? GameVersions{FiqHack}
                                  : GameVersions::all());
        const bool endsWelcome = sentences[index].text.endsWith(u"welcome to NetHack!");
        if (endsWelcome && screen.status.complete && !screen.paused) {
            narrow(proof.fitting, {NetHack322}); // the others go on to describe the hero
        }
    }
    for (const ScreenLine& piece : screen.pieces.mid(0, enough) + screen.attributes + screen.outside) {
        read(piece.text, piece.number);
    }
    return proof;
}

} // namespace yendor::read
