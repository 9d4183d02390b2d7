#include "core/read/facts/versionproof.h"

#include "core/common/memo.h"
#include "core/piety/model/message.h"

#include <QRegularExpression>

namespace yendor::text {
namespace {

using enum amulet::Version;

constexpr Versions anyNetHack = ~Versions{FiqHack};
constexpr Versions newerNetHack{NetHack367, NetHack500};

struct Tell {
    QRegularExpression pattern;
    Versions fitting;
    bool isProof = true;
};

/// Each matches from the start of a sentence, where no word of the player's can stand.
const QList<Tell>& tells()
{
    const auto tell = [](const char* pattern, Versions fitting, bool isProof = true) {
        return Tell{QRegularExpression(QStringLiteral("^(?:%1)").arg(QLatin1String(pattern))), fitting, isProof};
    };
    static const QList<Tell> table{
        tell(R"(\w[\w ]+ [^,]+,(?: the [^,]+,)? welcome (?:back )?to FIQHack|FIQHack, Copyright|Dungeon seed:)",
             {FiqHack}),
        tell(R"(<[A-Z][^>]*: [^>]*>|\[\d+ turns\]|That feels deathly cold\.)", {FiqHack}),
        tell(R"((?:\S+ ){0,2}NetHack Version 3\.2\.)", {NetHack322}),
        tell(R"((?:\S+ ){0,2}NetHack Version 3\.4\.)", {NetHack343}),
        tell(R"((?:\S+ ){0,2}NetHack Version 3\.6\.)", {NetHack367}),
        tell(R"((?:\S+ ){0,2}NetHack Version (?:3\.7|5\.0)\.)", {NetHack500}),
        tell(R"(NetHack, Copyright 1985-1996)", {NetHack322}),
        tell(R"(NetHack, Copyright 1985-2003)", {NetHack343}),
        tell(R"(NetHack, Copyright 1985-20(?:1[5-9]|2[0-3]))", newerNetHack),
        tell(R"(NetHack, Copyright 1985-20(?:1[5-9]|2[0-3]))", {NetHack367}, false),
        tell(R"(NetHack, Copyright 1985-202[4-6])", {NetHack500}),
        tell(R"(\w[\w ]+ [^,]+,(?: the [^,]+,)? welcome (?:back )?to NetHack)", anyNetHack),
        tell(R"(\w[\w ]+ [^,]+, welcome to NetHack! You are an? )", anyNetHack & ~Versions{NetHack322}),
        tell(R"(You finish your prayer\.|The poison doesn't seem to affect you\.)", anyNetHack),
        tell(R"(There (?:is|are) [^.!?]+ here; sacrifice (?:it|one)\?)", anyNetHack),
        tell(R"([\w' -]+ reluctantly over )", newerNetHack),
        tell(R"([\w' -]+ reluctantly onto )", {NetHack500}),
    };
    return table;
}

Versions fittingStatus(const StatusLine& status)
{
    static const QRegularExpression fiqPlace("^(?:Dungeons|Mines|Sokoban|Home|Valley|Gehennom|Tower):");
    if (status.style == StatusLine::Style::Gauges
        || (!status.place.startsWith(u"Dlvl") && status.place.contains(fiqPlace)) || status.hasWord({u"Breath"})) {
        return {FiqHack};
    }
    if (status.place.startsWith(u"Tutorial:")) {
        return {NetHack500};
    }
    const bool isNetHack = status.place.startsWith(u"Dlvl:") || status.place.startsWith(u"Home ");
    if (status.hasWord({u"Strngl", u"Stngl"}) || (isNetHack && status.levelLabel == u"Xp")) {
        return newerNetHack;
    }
    return !isNetHack ? Versions::all() : status.levelLabel == u"Exp" ? anyNetHack & ~newerNetHack : anyNetHack;
}

/// Wordings changed within 3.6, so they tell only 5.0.0 from the other versions of NetHack.
Versions fittingMessage(const piety::Message& message)
{
    using piety::Cue;
    using piety::Edition;
    if (message.cue == Cue::Band) {
        return {FiqHack};
    }
    const piety::Editions editions = editionsOf(message);
    if (editions.has(Edition::FiqHack) || (message.cue > Cue::Band && message.cue != Cue::Angry)
        || message.cue == Cue::Water || (message.cue == Cue::Laughter && message.value == 1)
        || message.cue == Cue::NewDirection || message.cue == Cue::BloodCovers) {
        return Versions::all();
    }
    return editions == piety::Editions{Edition::NetHack500} ? Versions{NetHack500} : anyNetHack;
}

struct Evidence {
    QList<const Tell*> tells;
    Versions byMessage = Versions::all();
};

Evidence evidenceIn(const QString& text)
{
    // Most texts fit none, and one pattern tells so sooner than all of them.
    static const QRegularExpression any = [] {
        QStringList all;
        for (const Tell& tell : tells()) {
            all << tell.pattern.pattern();
        }
        return QRegularExpression(all.join(u'|'));
    }();
    Evidence evidence;
    if (text.contains(any)) {
        for (const Tell& tell : tells()) {
            if (text.contains(tell.pattern)) {
                evidence.tells << &tell;
            }
        }
    }
    if (const auto match = piety::matchMessage(text, piety::Editions::all())) {
        evidence.byMessage = fittingMessage(match->message);
    }
    return evidence;
}

} // namespace

VersionProof versionProofIn(const Screen& screen, const QList<Sentence>& sentences)
{
    VersionProof proof{fittingStatus(screen.status)};
    const auto narrow = [](Versions& versions, Versions fitting) {
        versions = (versions & fitting).isEmpty() ? versions : versions & fitting;
    };
    const auto read = [&](const QString& text, qsizetype line) {
        const Evidence evidence = remembered(text, [](const QString& given) { return evidenceIn(given); });
        for (const Tell* tell : evidence.tells) {
            narrow(tell->isProof ? proof.fitting : proof.likely, tell->fitting);
            proof.usedLines << line;
        }
        narrow(proof.fitting, evidence.byMessage);
    };
    // A long text has told which game it is by its end.
    constexpr qsizetype enough = 500;
    for (qsizetype index = std::max<qsizetype>(0, sentences.size() - enough); index < sentences.size(); ++index) {
        read(textFrom(sentences, index), sentences[index].firstLine);
        const bool endsWelcome = sentences[index].text.endsWith(u"welcome to NetHack!");
        if (endsWelcome && screen.status.complete && !screen.paused) {
            narrow(proof.fitting, {NetHack322}); // the others go on to describe the hero
        }
    }
    for (const ScreenLine& piece : screen.pieces.mid(0, enough) + screen.attributes) {
        read(piece.text, piece.number);
    }
    return proof;
}

} // namespace yendor::text
