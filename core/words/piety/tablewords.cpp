#include "core/words/piety/tablewords.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"

namespace yendor::piety::words {
namespace {

QString ageingText(const Offering& offering, const State& hero, Rules rules)
{
    if (!std::holds_alternative<Corpse>(offering)) {
        return {};
    }
    const Offering old = Stock{.offering = offering, .asOf = 0}.on(freshTurns + 1);
    const qint64 value = appraise(old, hero.alignment, hero.race, rules).value.least;
    return value == 0 ? Text::tr("It is worthless once it is over %1 turns old.").arg(freshTurns)
                      : Text::tr("Over %1 turns old, it is worth %2.").arg(freshTurns).arg(format::number(value));
}

} // namespace

Advice offeringAdvice(const Offering& offering, const State& hero, Rules rules)
{
    const Appraisal worth = appraise(offering, hero.alignment, hero.race, rules);
    const Advice note = offeringNote(offering, worth, hero);
    const QString name = format::capitalised(offeringName(offering));
    const auto value = worth.welcomeValue(hero.alignment);
    Advice advice{note.tone, Text::tr("%1. %2").arg(name, note.headline)};
    if (value) {
        advice.headline = Text::tr("%1 is worth %2.").arg(name, format::number(*value));
        advice.details << (note.headline + u' ' + ageingText(offering, hero, rules)).trimmed();
    }
    return advice;
}

QStringList offeringWorking(const Offering& offering, const State& hero, Rules rules)
{
    const Appraisal worth = appraise(offering, hero.alignment, hero.race, rules);
    QStringList lines;
    if (worth.welcomeValue(hero.alignment)) {
        lines << valueWorking(offering, worth)
              << Text::tr("Timeout = value ÷ %1. Converts = value ÷ %2.")
                     .arg(fiqhack::valuePerTurn)
                     .arg(format::number(fiqhack::sureConversion));
    }
    return lines << sourceLine(rules, "pray.c, piety_value() and dosacrifice()");
}

Messages messagesFor(God god, GameVersions versions)
{
    Messages messages = allMessages(
        god, {god.pantheon, god.alignment == Alignment::Neutral ? Alignment::Chaotic : Alignment::Neutral}, versions);
    // Some stand for a line that is missing or cut off, which nobody would look up.
    messages.removeIf([](const Message& message) {
        const QString text = wording(message);
        return text.startsWith(u'(') || text == u"Your sacrifice";
    });
    return messages;
}

QString listedWording(const QString& typed, God god, GameVersions versions)
{
    if (const auto message = parseMessage(typed, versions)) {
        for (const Message& listed : messagesFor(god, versions)) {
            if (listed.kind == message->kind && listed.value == message->value && listed.variant == message->variant) {
                return wording(listed);
            }
        }
    }
    return typed;
}

QString laterGiftsText(const State& hero)
{
    const qint64 first = std::max<qint64>(1, hero.gifts.least);
    const auto at = [&](qint64 later) { return format::number(giftThreshold(first + later)); };
    return (hero.gifts.least == 0 ? Text::tr("Later gifts come at %1, %2 and %3. Each sets piety to %4.")
                                  : Text::tr("Your next gifts come at %1, %2 and %3. Each sets piety to %4."))
        .arg(at(0), at(1), at(2), format::number(pietyAfterGift));
}

QStringList standingWorking(const State& hero, Rules rules)
{
    return {
        Text::tr(
            "The next gift comes at 10,000 × 2^gifts, with gifts = %1, and sets piety to %2. Crowning comes at %3, and "
            "sets it to %4.")
            .arg(format::range(hero.gifts), format::number(pietyAfterGift), format::number(crownPiety),
                 format::number(pietyAfterCrowning)),
        rules == Rules::Game
            ? Text::tr("A gift also needs level %1, base luck of 0 or more, and an artifact left to give. "
                       "Crowning also needs a "
                       "record of %2 and a safe prayer. An object given at a crowning counts as a gift.")
                  .arg(giftLevel)
                  .arg(crownRecord)
            : Text::tr("Crowning needs a safe prayer on your own altar."),
        Text::tr("The message is shown by enlightenment, and after an offering that goes to anger or to piety."),
        sourceLine(rules, "pray.c, piety_info(), gift_threshold() and crown_threshold()"),
    };
}

} // namespace yendor::piety::words
