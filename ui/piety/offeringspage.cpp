#include "ui/piety/offeringspage.h"

#include "core/piety/fiqhack/rates.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/offeringnames.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

namespace yendor::ui::pietypage {
namespace {

QList<Column> offeringColumns()
{
    return {{Text::tr("Offering")},
            {Text::tr("Value"), Qt::AlignRight, Text::tr("The piety that it adds when nothing is owed")},
            {Text::tr("Timeout"), Qt::AlignRight, Text::tr("The turns of prayer timeout that it pays off")},
            {Text::tr("Converts"), Qt::AlignRight, Text::tr("The chance that it converts another god's altar")},
            {Text::tr("Weight"), Qt::AlignRight},
            {Text::tr("Note")}};
}

Cell weightCell(const Offering& offering)
{
    if (const auto* food = std::get_if<Food>(&offering)) {
        return Cell::number(food->kind->weight);
    }
    const auto* corpse = std::get_if<Corpse>(&offering);
    return corpse ? Cell::number(corpse->species->corpseWeight) : Cell{};
}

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
    const Advice note = offeringNote(worth, hero.alignment);
    const QString name = format::capitalised(offeringName(offering));
    const auto value = worth.welcomeValue(hero.alignment);
    Advice advice{note.tone, Text::tr("%1. %2").arg(name, note.headline)};
    if (value) {
        advice.headline = Text::tr("%1 is worth %2.").arg(name, format::number(*value));
        advice.details << (note.headline + u' ' + ageingText(offering, hero, rules)).trimmed();
    }
    return advice;
}

OfferingsPage::OfferingsPage(GameDocument& document, QWidget* parent)
    : LookupPage(document, tr("Offerings"), tr("A corpse or a food"), parent)
{
}

LookupPage::Contents OfferingsPage::contents(const State& hero) const
{
    return hero.playsNetHack() ? corpses(hero) : offerings(hero);
}

LookupPage::Contents OfferingsPage::corpses(const State& hero) const
{
    Contents contents{{Tone::Neutral, tr("What each fresh corpse is worth to you.")},
                      {{tr("Corpse")},
                       {tr("Value"), Qt::AlignRight},
                       {tr("Timeout"), Qt::AlignRight, tr("The turns of prayer timeout that it pays off")},
                       {tr("Anger"), Qt::AlignRight, tr("The anger that it takes off")},
                       {tr("Luck"), Qt::AlignRight, tr("What it adds to a luck of 0, with nothing owed")},
                       {tr("Note")}}};
    for (const CorpseRow& row : corpseTable(hero)) {
        contents.entries << Entry{{{row.name},
                                   Cell::number(row.value),
                                   Cell::number(row.turns),
                                   Cell::number(row.anger),
                                   Cell::number(row.luck),
                                   {.text = row.note.headline, .tone = row.note.tone}},
                                  corpseRowAdvice(row)};
    }
    return contents;
}

LookupPage::Contents OfferingsPage::offerings(const State& hero) const
{
    Contents contents{{Tone::Neutral,
                       tr("What each offering is worth to a %1 %2.")
                           .arg(keyOf(hero.alignment), hero.race ? keyOf(*hero.race) : tr("hero")),
                       {tr("Corpses are fresh and whole. Gold is worth half its amount, from 2 pieces up.")}},
                      offeringColumns()};
    QList<Offering> listed{Gold{1}, Gold{1000}};
    std::ranges::transform(edibleOfferings(), std::back_inserter(listed), &NamedOffering::offering);
    listed << FakeAmulet{false} << FakeAmulet{true} << RealAmulet{};
    for (const Offering& offering : std::as_const(listed)) {
        const Appraisal worth = appraise(offering, hero.alignment, hero.race, rules());
        const Advice note = offeringNote(worth, hero.alignment);
        Entry entry{
            {{offeringName(offering)}, {}, {}, {}, weightCell(offering), {.text = note.headline, .tone = note.tone}},
            offeringAdvice(offering, hero, rules()),
            {sourceLine(rules(), "pray.c, piety_value() and dosacrifice()")}};
        if (const auto value = worth.welcomeValue(hero.alignment)) {
            entry.cells[1] = Cell::number(*value);
            entry.cells[2] = Cell::number(fiqhack::paidOff(*value, fiqhack::valuePerTurn));
            entry.cells[3] = Cell::percent(fiqhack::conversionChance(*value));
            entry.working.prepend(valueWorking(offering, worth)
                                  + tr(" Timeout = value ÷ %1. Converts = value ÷ %2.")
                                        .arg(fiqhack::valuePerTurn)
                                        .arg(format::number(fiqhack::sureConversion)));
        }
        contents.entries << entry;
    }
    return contents;
}

} // namespace yendor::ui::pietypage
