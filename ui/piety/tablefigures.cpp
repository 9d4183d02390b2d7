#include "ui/piety/tablefigures.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/words/piety/donations.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/tablewords.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

Cell weightCell(const Offering& offering)
{
    if (const auto* food = std::get_if<Food>(&offering)) {
        return Cell::number(food->kind->weight);
    }
    const auto* corpse = std::get_if<Corpse>(&offering);
    return corpse ? Cell::number(corpse->species->corpseWeight) : Cell{};
}

} // namespace

Lookup corpseLookup(const State& hero)
{
    Lookup lookup{
        {Tone::Neutral,
         Text::tr("What each fresh corpse is worth to you."),
         {hero.supposed.has(Unknown::Alignment)
              ? Text::tr("Your alignment is not said, so timeout and anger are for a %1 hero.")
                    .arg(keyOf(hero.alignment))
              : QString()}},
        {{Text::tr("Corpse")},
         {Text::tr("Value"), Qt::AlignRight},
         {Text::tr("Timeout"), Qt::AlignRight, Text::tr("The turns of prayer timeout that it pays off"), true},
         {Text::tr("Anger"), Qt::AlignRight, Text::tr("The anger that it takes off"), true},
         {Text::tr("Luck"), Qt::AlignRight, Text::tr("What it adds to a luck of 0, with nothing owed"), true},
         {Text::tr("Note")}}};
    for (const CorpseRow& row : corpseTable(hero)) {
        lookup.entries << Lookup::Entry{{{row.name},
                                         Cell::number(row.value),
                                         Cell::number(row.turns),
                                         Cell::number(row.anger),
                                         Cell::number(row.luck),
                                         {.text = row.note.headline, .tone = row.note.tone}},
                                        corpseRowAdvice(row)};
    }
    return lookup;
}

Lookup offeringLookup(const State& hero, Rules rules)
{
    Lookup lookup{
        {Tone::Neutral,
         Text::tr("What each offering is worth to you."),
         {Text::tr("The values are for fresh, whole corpses. Gold is worth half its amount, from 2 pieces up.")}},
        {{Text::tr("Offering")},
         {Text::tr("Value"), Qt::AlignRight, Text::tr("The piety that it adds when nothing is owed")},
         {Text::tr("Timeout"), Qt::AlignRight, Text::tr("The turns of prayer timeout that it pays off"), true},
         {Text::tr("Converts"), Qt::AlignRight, Text::tr("The chance that it converts another god's altar"), true},
         {Text::tr("Weight"), Qt::AlignRight, {}, true},
         {Text::tr("Note")}}};
    QList<Offering> listed{Gold{1}, Gold{1000}};
    std::ranges::transform(edibleOfferings(), std::back_inserter(listed), &NamedOffering::offering);
    listed << FakeAmulet{false} << FakeAmulet{true} << RealAmulet{};
    for (const Offering& offering : std::as_const(listed)) {
        const Appraisal worth = appraise(offering, hero.alignment, hero.race, rules);
        const Advice note = offeringNote(offering, worth, hero);
        Lookup::Entry entry{
            {{offeringName(offering)}, {}, {}, {}, weightCell(offering), {.text = note.headline, .tone = note.tone}},
            offeringAdvice(offering, hero, rules),
            offeringWorking(offering, hero, rules)};
        if (const auto value = worth.welcomeValue(hero.alignment)) {
            entry.cells[1] = Cell::number(*value);
            entry.cells[2] = Cell::number(fiqhack::paidOff(*value, fiqhack::valuePerTurn));
            entry.cells[3] = Cell::percent(fiqhack::conversionChance(*value));
        }
        lookup.entries << entry;
    }
    return lookup;
}

Lookup priestLookup(GameVersion version, Range level)
{
    Lookup lookup{donationAdvice(version, level), {{Text::tr("Give")}, {Text::tr("What you get")}}};
    for (const auto& [give, buys, detail] : donations(version, level)) {
        lookup.entries << Lookup::Entry{{{.text = give, .bold = true}, {Text::tr("%1. %2").arg(buys, detail)}},
                                        lookup.introduction,
                                        {Text::tr("Source: %1, priest.c, priest_talk().").arg(gameTitle({version}))}};
    }
    return lookup;
}

Lookup messageLookup(const State& hero, GameVersions versions)
{
    Lookup lookup{{Tone::Neutral,
                   Text::tr("What the gods' messages prove."),
                   {Text::tr("To put one in the ledger, copy it from the game and press Ctrl+V there.")}}};
    lookup.columns = {{Text::tr("Message")}, {Text::tr("Meaning")}};
    for (const Message& message : messagesFor(hero.god(), versions)) {
        lookup.entries << Lookup::Entry{{{wording(message)}, {meaning(message, hero.version)}},
                                        {Tone::Neutral, wording(message), {meaning(message, hero.version)}},
                                        {Text::tr("Source: %1, pray.c.").arg(gameTitle(versions))}};
    }
    return lookup;
}

QList<TableModel::Row> ladderRows(const State& hero, Rules rules)
{
    QList<TableModel::Row> rows;
    const QString god = hero.god().name();
    for (const Band& band : bands(rules)) {
        const bool here = hero.piety != Range{} && !(band.piety & hero.piety).isEmpty();
        const bool certain = band.piety.contains(hero.piety);
        const Cell sentence{.text = band.sentence(god), .bold = here};
        rows.prepend({{.text = !here     ? QString()
                               : certain ? Text::tr("here")
                                         : Text::tr("maybe"),
                       .bold = true},
                      rangeCell(band.piety),
                      sentence});
    }
    return rows;
}

QList<TableModel::Row> thresholdRows(const State& hero)
{
    constexpr qint64 giftsAhead = 6;
    QList<TableModel::Row> rows;
    const auto add = [&](const QString& reward, qint64 threshold, Range from) {
        const Range left = lacking(from, Range::exactly(threshold));
        rows << TableModel::Row{{reward}, Cell::number(threshold), rangeCell(left.hasMost() ? left : Range{})};
    };
    if (!hero.crowned) {
        add(Text::tr("Crowning"), crownPiety, hero.piety);
    }
    const qint64 next = hero.gifts.least;
    for (qint64 gifts = next; gifts < next + giftsAhead && gifts <= limits::gifts; ++gifts) {
        add(Text::tr("Gift %1").arg(gifts + 1), giftThreshold(gifts),
            gifts == next ? hero.piety : Range::exactly(pietyAfterGift));
    }
    return rows;
}

} // namespace yendor::ui::pietypage
