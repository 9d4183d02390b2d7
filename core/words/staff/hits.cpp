#include "core/words/staff/hits.h"

#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/topics.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {
namespace {

Link referenceLink(const QString& argument)
{
    return {pages::reference, argument};
}

} // namespace

QList<SearchHit> searchStaff(const QString& text)
{
    QList<SearchHit> hits;
    for (const Spell& spell : spells()) {
        if (const auto match = matchOf(text, spell.name)) {
            const QString detail = Text::tr("Level %1, %2. It costs %3 energy, or %4 with the Amulet of Yendor.")
                                       .arg(format::number(spell.level), spell.school, format::number(spell.cost()),
                                            format::range(castingCost(spell.cost(), true)));
            hits << SearchHit{spell.name, detail, Text::tr("Spell"), referenceLink(spell.name), *match};
        }
    }
    const auto addTopic = [&](const Topic& topic, const QString& argument) {
        const QString title = Text::tr("Wizard staff: %1").arg(topic.title);
        auto match = matchOf(text, topic.title);
        if (!match && matchOf(text, title + u' ' + topic.keywords)) {
            match = SearchHit::Match::Loose;
        }
        if (match) {
            hits << SearchHit{title, topic.text, Text::tr("Staff"), referenceLink(argument), *match};
        }
    };
    for (const Topic& topic : topics()) {
        addTopic(topic, topic.title);
    }
    addTopic({Text::tr("Summary table"), Text::tr("enchantment figures"),
              Text::tr("Absorption, leaks and melee bonus at each enchantment.")},
             "summary");
    const QString which = Text::tr("Which enchantment?");
    if (const auto match = matchOf(text, which)) {
        hits << SearchHit{which,
                          Text::tr("Charging, leaks and melee for a staff from -7 to +7, side by side."),
                          Text::tr("Staff"),
                          {pages::plan},
                          *match};
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::match);
    return hits;
}

QList<Difference> contradictions()
{
    const QString source = Text::tr("Our reading of the wizard staff notes; the patch could not be checked");
    return {
        {.topic = Text::tr("Recharge penalty"),
         .published = Text::tr("The formula takes 5 off the cap for each full recharge, but both examples take 10."),
         .game = Text::tr("Unknown. Both are offered; 10 is the default. If it is 5, an apply takes more than 10 "
                          "predicts, so it can overflow sooner."),
         .source = source,
         .link = referenceLink("The two readings")},
        {.topic = Text::tr("Melee bonus"),
         .published = Text::tr("The formula has min(enchantment, 0) + 1, which would give 1 at +5."),
         .game = Text::tr("Read as max(enchantment, 0) + 1, which gives the 6 of the notes' own example."),
         .source = source,
         .link = referenceLink("Melee")},
        {.topic = Text::tr("Size of a leak"),
         .published = Text::tr("As bracketed, the percentage is the size of the enchantment plus 10."),
         .game = Text::tr("Read as 10 × (that size + 1): 10% at +0, and 60% at ±5."),
         .source = source,
         .link = referenceLink("Leaks")},
        {.topic = Text::tr("Keeping it wielded"),
         .published = Text::tr("The staff is said to keep its charge only while it stays wielded."),
         .game = Text::tr("The mechanism described looks only at the turns since its last use, wielded or not."),
         .source = source,
         .link = referenceLink("Leaks")},
        {.topic = Text::tr("Summary table"),
         .published = Text::tr("A table is announced, but the surviving copies lack it."),
         .game = Text::tr("It is rebuilt from the formulas."),
         .source = source,
         .link = referenceLink("summary")},
    };
}

} // namespace yendor::staff::words
