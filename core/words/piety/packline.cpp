#include "core/words/piety/packline.h"

#include "core/common/limits.h"
#include "core/common/names.h"
#include "core/piety/plan/planverdict.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/offeringnames.h"

#include <QRegularExpression>

namespace yendor::piety::words {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QStringList partsOf(QString text)
{
    static const QRegularExpression thousands(R"((?<=\d),(?=\d{3}\b))");
    static const QRegularExpression separator(R"([,;&+\n](?![^(]*\))|\band\b|(?<=[a-z]{2}) (?=\d+ (?!turn)\w))",
                                              anyCase);
    QStringList parts = text.remove(thousands).split(separator);
    std::ranges::transform(parts, parts.begin(), [](const QString& part) { return part.simplified(); });
    parts.removeAll(QString());
    return parts;
}

/// "3000 gold", "$3000", "3k zm", "gold 3000", "3000"
std::optional<double> goldAmountIn(const QString& part)
{
    static const QRegularExpression gold(
        R"(^(?:\$ - |\$:? ?|gold:? )?(\d+(?:\.\d+(?=k))?)(k)? ?(?:gold(?: pieces?| coins?)?|gp?|zm|zorkmids?|\$)?\.?$)",
        anyCase);
    const auto match = gold.match(part);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble() * (match.hasCaptured(2) ? 1000 : 1))
                            : std::nullopt;
}

/// By its name or plural, or else by whole words that only one name has, as "lembas".
std::optional<Offering> offeringTyped(const QString& typed, const QList<NamedOffering>& known)
{
    const QString wanted = typed == u"ration" || typed == u"rations" ? "food ration" : typed;
    QList<Offering> partial;
    for (const auto& [name, offering] : known) {
        const QString one = name.toLower();
        const QStringList forms{one, pluralOf(one), one + u's'};
        if (forms.contains(wanted)) {
            return offering;
        }
        if (std::ranges::any_of(forms, [&](const QString& form) {
                return QString(u' ' + form + u' ').contains(u' ' + wanted + u' ');
            })) {
            partial << offering;
        }
    }
    // Part of a monster's name may be another monster, which leaves no corpse of its own.
    return partial.size() == 1 && std::holds_alternative<Food>(partial.first()) ? std::optional(partial.first())
                                                                                : std::nullopt;
}

double countIn(const QRegularExpressionMatch& match)
{
    static const QStringList numbers{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    const QString count = match.captured("count") + match.captured("times");
    return count.isEmpty()           ? 1
           : count.front().isDigit() ? count.toDouble()
                                     : static_cast<double>(numbers.indexOf(count.toLower()) + 2);
}

void readStock(const QString& part, const QList<NamedOffering>& known, int turn, PackLine& line)
{
    static const QRegularExpression item(
        R"(^(?:\w - )?(?:(?<count>\d+|(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)(?: ?[x×] | ?×| ?)|an? |the |my )?)"
        R"((?<notes>(?:(?:blessed|uncursed|cursed|greased|fresh|dead|partly eaten|pet) )*))"
        R"((?<name>.*?)(?:(?:'s?)? corpses?)?(?(<count>)|(?:(?: x| ?×) ?(?<times>\d+))?))"
        R"((?: \(?(?<age>\d{1,9})(?: turns?)?(?: old)?(?:\)|(?<=\D)))?\.?$)",
        anyCase);
    const auto match = item.match(part);
    const QString name = foldedName(match.captured("name"));
    const double count = countIn(match);
    auto offering = offeringTyped(name, known);
    if (!offering) {
        const auto nearest = nearestName(name, namesOf(known));
        QString corrected = part;
        corrected.replace(match.capturedStart("name"), match.capturedLength("name"),
                          count > 1 ? pluralOf(nearest.value_or(name)) : nearest.value_or(name));
        line.unread << (name == u"gold" ? PackLine::Unread{part, Text::tr("How much gold? Write it as 3000 gold.")}
                                        : PackLine::Unread{part, Text::tr("Nothing is called %1.").arg(inQuotes(name)),
                                                           nearest ? corrected : QString()});
    } else if (count < 1 || count > limits::planItems) {
        line.unread << PackLine::Unread{part, Text::tr("A count must be from 1 to %1.").arg(limits::planItems)};
    } else {
        if (auto* corpse = std::get_if<Corpse>(&*offering)) {
            corpse->age = match.captured("age").toInt();
            corpse->pet = match.captured("notes").contains(u"pet", Qt::CaseInsensitive);
            corpse->partlyEaten = match.captured("notes").contains(u"partly", Qt::CaseInsensitive);
        }
        line.items << Stock{.offering = *offering, .count = static_cast<int>(count), .asOf = turn};
    }
}

bool isFood(const QString& part)
{
    return std::holds_alternative<Food>(readPackLine(part, {GameVersion::FiqHack}, 1).items.value(0).offering);
}

} // namespace

void PackLine::addTo(Pack& pack) const
{
    const Pack before = pack;
    for (const Stock& stock : items) {
        pack.add(stock);
    }
    pack.keepProvisions(before);
    pack.gold = gold.value_or(pack.gold);
}

PackLine readPackLine(const QString& text, GameVersions versions, int turn)
{
    const bool takesFood = traitsOf(usualOf(versions)).acceptsGoldAndFood;
    QList<NamedOffering> known;
    for (const auto& [name, offering] : takesFood ? edibleOfferings() : allOfferings(versions)) {
        if (std::holds_alternative<Corpse>(offering) || std::holds_alternative<Food>(offering)) {
            known << NamedOffering{shortName(offering), offering};
        }
    }

    PackLine line;
    for (const QString& part : partsOf(text)) {
        const auto gold = goldAmountIn(part);
        if (!takesFood && (gold || isFood(part))) {
            line.unread << PackLine::Unread{part, Text::tr("In NetHack the gods take only corpses.")};
        } else if (!gold) {
            readStock(part, known, turn, line);
        } else if (*gold + line.gold.value_or(0) > limits::amount) {
            line.unread << PackLine::Unread{part, Text::tr("Gold goes up to %1.").arg(format::number(limits::amount))};
        } else {
            line.gold = line.gold.value_or(0) + qRound(*gold);
        }
    }
    return line;
}

Advice stockWords(const Stock& stock, const State& hero, int turn, Rules rules)
{
    const Offering item = stock.on(turn);
    const Appraisal worth = appraisalFor(hero, item, rules);
    const Advice note = offeringNote(item, worth, hero);
    const auto* corpse = std::get_if<Corpse>(&item);
    const QString name = stackName(item, stock.count);
    const auto marked = [&](Tone tone, const QString& mark, const QString& why) {
        return Advice{tone, Text::tr("%1, %2").arg(name, mark), {why}};
    };
    if (stock.keep == stock.count) {
        return marked(Tone::Neutral, Text::tr("kept"), Text::tr("Click to offer some."));
    }
    if (worth.nature == OfferingKind::Worthless) {
        return marked(Tone::Warning, corpse ? Text::tr("too old") : Text::tr("worthless"), refusalText(item));
    }
    if (isUndecided(item, hero)) {
        return marked(Tone::Warning, Text::tr("may offend"), note.headline);
    }
    if (worth.petrifies && !hero.gloves) {
        return marked(Tone::Danger, Text::tr("needs gloves"), note.headline);
    }
    if (note.tone == Tone::Danger) {
        return marked(Tone::Danger, Text::tr("never offer"), note.headline);
    }
    QStringList parts{stock.keep > 0 ? Text::tr("%1, keep %2").arg(name).arg(stock.keep) : name};
    if (const auto value = worth.welcomeValue(hero.alignment)) {
        parts << (hero.traits().hasPiety
                      ? Text::tr("%1 piety").arg(format::number(*value * (stock.count - stock.keep)))
                      : (stock.count > 1 ? Text::tr("value %1 each") : Text::tr("value %1")).arg(*value));
    }
    if (corpse && corpse->age > 0) {
        parts << Text::tr("%1 old").arg(format::turns(corpse->age.value_or(0)));
    }
    return {Tone::Neutral, parts.join(" · "), {note.headline}};
}

Advice purseWords(const Pack& pack)
{
    const QString gold = offeringName(Gold{pack.gold});
    return {Tone::Neutral, pack.goldToKeep > 0
                               ? Text::tr("%1, keep %2").arg(gold, format::number(std::min(pack.gold, pack.goldToKeep)))
                               : gold};
}

} // namespace yendor::piety::words
