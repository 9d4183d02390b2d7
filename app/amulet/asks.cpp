#include "app/toolcommands.h"
#include "core/amulet/climb.h"
#include "core/amulet/deduction.h"
#include "core/amulet/json.h"
#include "core/amulet/price.h"
#include "core/common/limits.h"
#include "core/common/versionname.h"
#include "core/read/facts/amuletlookup.h"
#include "core/read/facts/amuletmentions.h"
#include "core/read/paste/plaintext.h"
#include "core/words/variants.h"

#include <QJsonArray>

#include <cmath>

namespace yendor::amulet {
namespace {

Ruleset readRuleset(const JsonField& request)
{
    return {versionIn(request["version"]).value_or(GameVersion::NetHack322), request["rules"].choice(Rules::Game)};
}

QJsonObject answerFacts(const JsonField& request)
{
    const Ruleset ruleset = readRuleset(request);
    const bool eye = fromKey<Kind>("the " + request["name"].value().toString().simplified()) == Kind::Eye;
    const Kind kind = eye ? Kind::Eye : readOneOf(request["name"], kindsOf(ruleset.version));
    const Facts facts = factsOf(kind, ruleset);
    return {
        {"name", keyOf(kind)},
        {"cost", facts.cost},
        {"weight", facts.weight},
        {"share", facts.share},
        {"cursed", facts.curse.cursed},
        {"uncursed", facts.curse.uncursed},
        {"blessed", facts.curse.blessed},
        {"edible", facts.edible},
    };
}

/// The answer, with a warning if it is for a game that is not covered.
QJsonObject withVariant(QJsonObject answer, const std::optional<read::Variant>& variant)
{
    if (variant) {
        answer.insert("warning", yendor::words::variantHeadline(*variant) + u' ' + yendor::words::variantWarning());
    }
    return answer;
}

QJsonObject answerFind(const JsonField& request)
{
    const GameVersion version = readRuleset(request).version;
    const QString asked = request["text"].text();
    QJsonArray names;
    for (const Match& match : lookUpAmulets(asked, version)) {
        names << keyOf(match.kind);
    }
    return withVariant({{"matches", names}}, read::variantAskedAbout(asked));
}

QJsonObject answerForce(const JsonField& request)
{
    const Ruleset ruleset = readRuleset(request);
    const auto [up, setback] = forceOdds(ruleset, request["alignment"].choice<Alignment>());
    return {{"up", up}, {"same", setback[0]}, {"down", QJsonArray{setback[1], setback[2], setback[3]}}};
}

QJsonObject answerClimb(const JsonField& request)
{
    const Ruleset ruleset = readRuleset(request);
    const LevelSpan span = gehennomLevels(ruleset.version);
    const auto alignment = request["alignment"].choice<Alignment>();
    const int levels = request["levels"].integer(span.least, span.most);
    const Distribution attempts = attemptsFor({alignment, levels, request["from"].integer(1, levels, levels)}, ruleset);
    return {
        {"mean", std::round(attempts.mean() * 1e6) / 1e6},
        {"p50", attempts.percentile(0.5).value()},
        {"p90", attempts.percentile(0.9).value()},
        {"p99", attempts.percentile(0.99).value()},
    };
}

QJsonObject answerPrice(const JsonField& request)
{
    const GameVersion version = readRuleset(request).version;
    const Deal deal{
        .ware = request["item"].choice<Ware>(),
        .charisma = request["charisma"].integer(limits::leastAttribute, limits::mostAttribute, Deal().charisma),
        .sucker = request["sucker"].flag(),
        .surcharge = request["surcharge"].flag(),
        .angry = request["angry"].flag(),
        .lowball = request["lowball"].flag(),
    };
    return {{"buy", buyingPrice(deal, version).zorkmids}, {"sell", sellingPrice(deal, version).zorkmids}};
}

/// Adds one of a request's amulets to the board. The protocol lists the two fixed origins among the observations.
void addRequestedAmulet(Board& board, const JsonField& field, GameVersion version)
{
    field.allowOnly({"appearance", "buc", "observations"});
    Specimen specimen{
        .look = {readOneOf(field["appearance"], appearancesOf(version))},
        .found = field["buc"].choice(Buc::Unknown),
    };
    QList<Origin> origins{Origin::VladChest, Origin::SokobanPrize};
    origins.removeIf([version](Origin origin) { return !exists(origin, version); });
    for (const JsonField& observation : field["observations"].items(limits::events)) {
        const auto origin = fromKey<Origin>(observation.text().simplified());
        if (!origin || !origins.contains(*origin)) {
            specimen.record(readObservation(observation, signsOf(version), keysOf(origins)));
        } else if (specimen.origin == Origin::Random || specimen.origin == *origin) {
            specimen.origin = *origin;
        } else {
            board.amulets << Specimen{.look = specimen.look, .origin = *origin}; // both must hold, and cannot
        }
    }
    board.amulets << specimen;
}

QJsonObject answerIdentify(const JsonField& request)
{
    const Ruleset ruleset = readRuleset(request);
    const QList<Kind> kinds = ordinaryKinds(ruleset.version);
    Board board;
    for (const JsonField& name : request["known"].items(limits::events)) {
        board.identify({}, readOneOf(name, kinds));
    }
    for (const JsonField& field : request["amulets"].items(limits::events)) {
        addRequestedAmulet(board, field, ruleset.version);
    }

    // All that can have been set aside by now is a sign of a type that the version lacks.
    const Deduction deduction = deduce(board, ruleset);
    if (!deduction.clash.isEmpty() || !deduction.evidence.setAside.isEmpty()) {
        return {{"contradiction", true}};
    }
    return {{"contradiction", false}, {"odds", app::oddsJson(deduction, ruleset.version)}};
}

QJsonObject mentionToJson(const Mention& mention)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    const auto keyOrNull = [](auto value) { return value ? QJsonValue(keyOf(*value)) : QJsonValue(); };
    const std::optional<Quote>& quote = mention.quote;
    return {
        {"letter", mention.letter.isNull() ? QJsonValue() : QString(mention.letter)},
        {"appearance", mention.looksLikeYendor ? keyOf(Kind::Yendor) : keyOrNull(mention.appearance)},
        {"identity", keyOrNull(mention.identity)},
        {"artifact", mention.isArtifact ? keyOf(Kind::Eye) : QJsonValue()},
        {"buc", mention.buc == Buc::Unknown ? QJsonValue() : keyOf(mention.buc)},
        {"called", orNull(mention.called)},
        {"named", orNull(mention.named)},
        {"worn", mention.worn},
        {"price", quote ? quote->zorkmids : QJsonValue()},
        {"priceKind", quote ? (quote->side == Quote::Side::Buy ? "buy" : "sell") : QJsonValue()},
    };
}

QJsonObject answerRead(const JsonField& request)
{
    std::ignore = readRuleset(request); // checked, though text reads the same under any
    const QStringList lines = read::plainLines(request["text"].text());
    QJsonArray amulets;
    for (const Mention& mention : readMentions(lines)) {
        amulets << mentionToJson(mention);
    }
    return withVariant({{"amulets", amulets}}, read::variantOf(lines));
}

} // namespace
} // namespace yendor::amulet

namespace yendor::app {

QJsonObject oddsJson(const amulet::Deduction& deduction, GameVersion version)
{
    QJsonObject odds;
    for (const amulet::LookOdds& row : deduction.rows) {
        QJsonObject chances;
        for (const amulet::Kind kind : amulet::ordinaryKinds(version)) {
            chances.insert(keyOf(kind), row.odds[kind]);
        }
        if (row.look.appearance) {
            odds.insert(keyOf(*row.look.appearance), chances);
        }
    }
    return odds;
}

QList<Ask> amuletAsks()
{
    const QStringList common{"version", "rules"};
    return {
        {"amulet.facts", common + QStringList{"name"}, amulet::answerFacts},
        {"amulet.find", common + QStringList{"text"}, amulet::answerFind},
        {"amulet.force", common + QStringList{"alignment"}, amulet::answerForce},
        {"amulet.climb", common + QStringList{"alignment", "levels", "from"}, amulet::answerClimb},
        {"amulet.price", common + QStringList{"item", "charisma", "sucker", "surcharge", "angry", "lowball"},
         amulet::answerPrice},
        {"amulet.identify", common + QStringList{"known", "amulets"}, amulet::answerIdentify},
        {"amulet.read", common + QStringList{"text"}, amulet::answerRead},
    };
}

} // namespace yendor::app
