#include "core/words/emergencyadvice.h"

#include "core/words/format.h"
#include "core/words/piety/offeringnames.h"

#include <QRegularExpression>

#include <span>

namespace yendor::now {
namespace {

using WayKind = WayOut::Kind;

QString troubleTitle(MajorTrouble trouble, read::Conditions conditions)
{
    using enum MajorTrouble;
    using read::Condition;
    switch (trouble) {
    case Stoning: return Text::tr("Turning to stone");
    case Sliming: return Text::tr("Turning to slime");
    case Strangling: return conditions.has(Condition::Breathless) ? Text::tr("Out of breath") : Text::tr("Strangling");
    case Lava: return Text::tr("Sinking in lava");
    case Illness:
        return conditions.has(Condition::FoodPoisoning) ? Text::tr("Food poisoning")
               : conditions.has(Condition::Zombie)      ? Text::tr("Turning into a zombie")
                                                        : Text::tr("Deathly sick");
    case Hunger:
        return conditions.has(Condition::Fainting) ? Text::tr("Fainting from hunger") : Text::tr("Weak from hunger");
    case Wounds: return Text::tr("Low on hit points");
    case Lycanthropy: return Text::tr("Lycanthropy");
    case Other: break;
    }
    return conditions.has(Condition::Cancelled) ? Text::tr("Cancelled") : Text::tr("Stuck in cursed gear");
}

QString titleOf(const Emergency& emergency, const Game& game)
{
    QString name = troubleTitle(emergency.trouble, game.troubles.conditions);
    if (emergency.actionsLeft.value_or(0) == 0) {
        return name;
    }
    // How long these two last is rolled in secret.
    const bool mayHaveMore = emergency.trouble == MajorTrouble::Illness || emergency.trouble == MajorTrouble::Lava;
    return (mayHaveMore ? Text::tr("%1: at least %2 left") : Text::tr("%1: %2 left"))
        .arg(name, format::counted(*emergency.actionsLeft, Text::tr("action"), Text::tr("actions")));
}

QString whatToSeek(MajorTrouble trouble, const Game& game)
{
    using enum MajorTrouble;
    const auto version = game.knownVersion();
    switch (trouble) {
    case Stoning:
        return version == GameVersion::NetHack322
                   ? Text::tr("Find a lizard corpse or an acidic one, and eat it")
                   : Text::tr("Find a lizard corpse or something acidic, or cast stone to flesh on yourself");
    case Sliming: return Text::tr("Find fire and burn yourself, or cast cure sickness");
    case Strangling:
        return game.status.strangling == false ? Text::tr("Get out of the water, or break free")
               : version == GameVersion::NetHack367 || version == GameVersion::NetHack500
                   ? Text::tr("Find a way to uncurse the amulet, or polymorph into a form with no head")
                   : Text::tr("Find a way to uncurse the amulet, or cast remove curse");
    case Lava: return Text::tr("Find a way to teleport, or to freeze the lava");
    case Illness: return Text::tr("Find a unicorn horn, a eucalyptus leaf or extra healing, or cast cure sickness");
    case Hunger: return Text::tr("Find food, or kill something and eat it fresh");
    case Wounds: return Text::tr("Get away: take the stairs, teleport, or engrave Elbereth");
    case Lycanthropy: return Text::tr("Find wolfsbane or holy water");
    case Other: break;
    }
    return game.troubles.major.isEmpty() || game.troubles.conditions.has(read::Condition::Cancelled)
               ? Text::tr("Look for a cure other than prayer")
               : Text::tr("Find holy water, or a scroll of remove curse");
}

/// Rounded down, so that it never flatters.
int wholePercent(piety::Chance chance)
{
    return chance.isCertain() ? 100 : std::min(99, static_cast<int>(chance.least * 100));
}

/// "it is 75% safe"
QString prayerOdds(const WayOut& way)
{
    const QString safety = piety::safetyOf(way.safe) == piety::Safety::Unknown ? Text::tr("it is not known to be safe")
                           : way.safe.isCertain()                              ? Text::tr("it is safe")
                           : way.safe.least < 0.01                             ? Text::tr("it is almost sure to fail")
                                                   : Text::tr("it is %1% safe").arg(wholePercent(way.safe));
    return piety::safetyOf(way.safe) <= piety::Safety::Risky && way.chance.least < 0.9 * way.safe.least
               ? Text::tr("%1, but may not help").arg(safety)
               : safety;
}

QString cureOrder(const WayOut& way, QChar amulet)
{
    static const QRegularExpression unknownKey(R"( \[\])");
    return QString(way.cure->advice)
        .replace("{letter}", way.letter.isNull() ? QString() : way.letter)
        .replace("{amulet}", amulet.isNull() ? QString() : amulet)
        .remove(unknownKey)
        .replace("{item}", way.cure->items.contains(way.item) ? way.item : way.cure->items.value(0));
}

/// What to do, with no full stop, and then what there is to add.
Advice wayWords(const WayOut& way, const Emergency& emergency, const Game& game)
{
    const auto prayer = [&way](const QString& order) {
        return Advice{.headline = order, .details = {prayerOdds(way)}};
    };
    switch (way.kind) {
    case WayKind::Cure: {
        Advice words{.headline = cureOrder(way, emergency.amulet)};
        if (way.cure->repeats) {
            words.details << Text::tr("keep at it until you are cured");
        } else if (way.cure->dice * way.cure->sides >= game.status.hp.value_or(1)) {
            words.details << Text::tr("it can do %1 damage").arg(way.cure->dice * way.cure->sides);
        }
        return words;
    }
    case WayKind::Pray: return prayer(Text::tr("Pray [#pray]"));
    case WayKind::StepOffAndPray: return prayer(Text::tr("Step off this altar, then pray [#pray]"));
    case WayKind::OfferAndPray:
        return prayer(Text::tr("Offer the %1 [#offer]%2, then pray")
                          .arg(piety::words::offeringName(way.offering),
                               way.letter.isNull() ? QString() : QStringLiteral(" [%1]").arg(way.letter)));
    case WayKind::WaitAndPray: return {.headline = Text::tr("Wait %1, then pray").arg(format::turns(way.turnsToWait))};
    case WayKind::CheckPack:
        return {.headline = Text::tr("Check your pack [i]"), .details = {Text::tr("i costs no turn")}};
    case WayKind::Seek: break;
    }
    return {.headline = whatToSeek(emergency.trouble, game)};
}

QString asSentence(const Advice& words)
{
    return (QStringList{words.headline} + words.details).join(": ") + u'.';
}

QString helplessWords(const Emergency& emergency)
{
    return emergency.actionsLeft == 0 ? Text::tr("It is too late to act") : Text::tr("Wait for your god's answer");
}

bool testsAmulet(const WayOut& way)
{
    return way.cure && way.cure->needs.has(CureNeed::UntestedAmulet);
}

/// A second cure, the prayers, and unless the best way is sure, what to look for. Two at most, and the pack.
QList<const WayOut*> othersWorthTelling(const QList<WayOut>& ways)
{
    constexpr qsizetype mostOthers = 2;
    const WayOut& best = ways.first();
    const bool isSure =
        best.kind < WayKind::WaitAndPray && best.chance.least >= piety::fairlySafe && !testsAmulet(best);
    QList<const WayOut*> others;
    for (const WayOut& way : std::span(ways.constData(), static_cast<std::size_t>(ways.size())).subspan(1)) {
        const bool hasRoom = way.kind == WayKind::CheckPack || others.size() < (way.cure ? 1 : mostOthers);
        const bool isNeeded = way.kind < WayKind::CheckPack || !isSure;
        if (hasRoom && isNeeded) {
            others << &way;
        }
    }
    return others;
}

/// A way that is not the best.
QString otherWay(const WayOut& way, const Emergency& emergency, const Game& game)
{
    if (way.kind == WayKind::CheckPack) {
        return Text::tr("[i] costs no turn, and may show a cure.");
    }
    Advice words = wayWords(way, emergency, game);
    if (way.kind == WayKind::Pray && way.safe.least < piety::fairlySafe) {
        words.headline = Text::tr("Prayer is the last resort");
    } else {
        const bool mayBeCursed = testsAmulet(emergency.ways.first()) && &way == &emergency.ways[1];
        words.headline.front() = words.headline.front().toLower();
        words.headline = (mayBeCursed ? Text::tr("If it is cursed, %1") : Text::tr("Or %1")).arg(words.headline);
    }
    return asSentence(words);
}

} // namespace

QStringList wayOutSentences(const Emergency& emergency, const GameAnalysis& analysis)
{
    QStringList sentences;
    for (const WayOut& way : emergency.ways) {
        sentences << asSentence(wayWords(way, emergency, analysis.game()));
    }
    if (emergency.ways.value(0).kind == WayKind::CheckPack && emergency.ways.value(1).kind == WayKind::Pray) {
        sentences.first() += Text::tr(" Pray if it holds no cure.");
    }
    return sentences.isEmpty() ? QStringList{helplessWords(emergency) + u'.'} : sentences;
}

Alert emergencyAlert(const Emergency& emergency, const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    Alert alert{
        .title = titleOf(emergency, game),
        .advice = {emergency.trouble <= MajorTrouble::Wounds ? Tone::Danger : Tone::Warning, helplessWords(emergency)},
        .trouble = emergency.trouble};
    if (emergency.ways.isEmpty()) {
        return alert;
    }
    const WayOut& best = emergency.ways.first();
    const Advice words = wayWords(best, emergency, game);
    QStringList& details = alert.advice.details;
    alert.advice.headline = words.headline;
    if (!words.details.isEmpty()) {
        details << (best.kind == WayKind::CheckPack ? Text::tr("That costs no turn.")
                                                    : format::capitalised(words.details.first()) + u'.');
    }
    for (const WayOut* way : othersWorthTelling(emergency.ways)) {
        details << otherWay(*way, emergency, game);
    }
    if (std::ranges::none_of(emergency.ways, [](const WayOut& way) { return way.safe.isPossible(); })) {
        details << Text::tr("Do not pray now: it would fail.");
    }
    return alert;
}

Alert answeringPrayerPrompt(Alert alert, const Emergency& emergency, const GameAnalysis& analysis)
{
    const WayOut& best = emergency.ways.first();
    const auto prayer = std::ranges::find(emergency.ways, WayKind::Pray, &WayOut::kind);
    if (prayer != emergency.ways.end() && (best.kind == WayKind::Pray || prayer->chance.least >= piety::fairlySafe)) {
        alert.advice.headline = Text::tr("Yes, pray [y]");
        alert.advice.details = QStringList{format::capitalised(prayerOdds(*prayer)) + u'.'};
        if (best.kind != WayKind::Pray) {
            alert.advice.details << otherWay(best, emergency, analysis.game());
        }
    } else {
        alert.advice.details.prepend(std::exchange(alert.advice.headline, Text::tr("Do not pray yet [n]")) + u'.');
    }
    return alert;
}

} // namespace yendor::now
