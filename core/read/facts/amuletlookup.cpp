#include "core/read/facts/amuletlookup.h"

#include "core/amulet/catalogue.h"
#include "core/common/searchwords.h"
#include "core/common/versionname.h"
#include "core/read/facts/amuletmentions.h"
#include "core/read/paste/plaintext.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

QList<Kind> kindsBehind(const Mention& mention, GameVersion version)
{
    if (mention.isArtifact) {
        return {Kind::Eye, Kind::Esp};
    }
    if (mention.identity) {
        return {*mention.identity};
    }
    if (mention.looksLikeYendor) {
        return {Kind::Yendor, Kind::Imitation};
    }
    return !mention.appearance || exists(*mention.appearance, version) ? ordinaryKinds(version) : QList<Kind>();
}

/// As against the same words in a question, where the rest of the sentence may say more.
bool isItemLine(const Mention& mention)
{
    return !mention.letter.isNull() || !mention.called.isEmpty() || !mention.named.isEmpty() || mention.worn
           || mention.underfoot || mention.quote || mention.isDiscovery;
}

/// A message of one amulet's own says more than the name of the item beside it.
bool isTelling(const MessageMatch& heard)
{
    return heard.whole && !heard.message.kinds.isEmpty();
}

} // namespace

QList<Match> lookUpAmulets(const QString& text, GameVersion version)
{
    constexpr qsizetype screenful = 8000;
    QList<Match> matches = findAmulets(text, version);
    QList<Mention> mentions = readMentions(read::plainLines(text.left(screenful)));
    if (!matches.isEmpty()) {
        mentions.removeIf(std::not_fn(isItemLine));
    }
    if (mentions.isEmpty() || std::ranges::any_of(findMessages(text, version), isTelling)) {
        return matches;
    }
    const auto isKnown = [](const Mention& mention) { return mention.identity || mention.looksLikeYendor; };
    std::ranges::stable_partition(mentions, isKnown);
    matches.clear();
    for (const Mention& mention : std::as_const(mentions)) {
        if (!isItemLine(mention) && !isKnown(mention) && !mention.appearance) {
            continue;
        }
        for (const Kind kind : kindsBehind(mention, version)) {
            if (exists(kind, version) && std::ranges::find(matches, kind, &Match::kind) == matches.end()) {
                matches << Match{kind, isKnown(mention) ? Relevance::Name : Relevance::Appearance,
                                 !isKnown(mention) && mention.appearance ? keyOf(*mention.appearance) : QString()};
            }
        }
    }
    return matches;
}

std::optional<Kind> absentAmuletIn(const QString& text, GameVersion version)
{
    // The latest version has every amulet, so whichever comes first there fits best.
    const Match best = lookUpAmulets(text, GameVersion::NetHack500).value(0);
    const bool meant = best.relevance <= Relevance::Phrase && best.relevance != Relevance::Appearance
                       && best.relevance != Relevance::AppearancePart;
    return meant && !exists(best.kind, version) ? std::optional(best.kind) : std::nullopt;
}

std::optional<GameVersion> changesAskedFor(const QString& text, GameVersion chosen)
{
    static const QRegularExpression question(
        R"(^(?:(?:whats?|which|is|are|has|have|the|amulets?) )*)"
        R"((?<before>(?:changed|changes|changelog|new|different|differences?)(?: amulets?)?(?: |$))?)"
        R"((?:(?:in|for|with|of|version|nethack) )*(?<version>3 [2467](?: \d)?|5(?: 0){0,2}|fiqhack)?)"
        R"((?<after>(?: amulets?)? (?:changes|changelog|differences))?$)");
    const auto match = question.match(wordsOf(text.left(100)));
    const QString version = match.captured("version");
    if (!match.hasMatch() || (!match.hasCaptured("before") && version.size() < 3 && !match.hasCaptured("after"))) {
        return std::nullopt;
    }
    if (version.isEmpty()) {
        // By itself, "changed" is on its way to being the amulet of change.
        return match.capturedStart("before") > 0 && predecessorOf(chosen) ? std::optional(chosen) : std::nullopt;
    }
    return versionNamed(QString(version).replace(u' ', u'.'));
}

} // namespace yendor::amulet
