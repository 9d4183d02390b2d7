#include "core/words/piety/linewords.h"

#include "core/common/overloaded.h"
#include "core/piety/ledger/tally.h"
#include "core/piety/model/incident.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/offeringnames.h"

namespace yendor::piety::words {
namespace {

QString noticeTitle(const Row& row, GameVersion version)
{
    for (const Message& message : row.seen) {
        if (const auto incident = incidentOf(message); incident && incident != Incident::Kill) {
            return factsOf(*incident, version).name;
        }
        if (isOfEnlightenment(message.kind) || message.kind == MessageKind::Band) {
            return Text::tr("Enlightenment");
        }
        switch (message.kind) {
        case MessageKind::Conscience: return Text::tr("Lost alignment");
        case MessageKind::Wrath: return Text::tr("Angered a god");
        case MessageKind::ListedGift: return Text::tr("Read the game's history");
        case MessageKind::Recalled: return Text::tr("From memory");
        default: break;
        }
    }
    return Text::tr("Saw a message");
}

QString rowTitle(const Row& row, Role pantheon, GameVersion version)
{
    const QString title =
        std::visit(Overloaded{
                       [](const Offer& offer) { return Text::tr("Offered %1").arg(withArticle(offer.offering)); },
                       [](Pray pray) {
                           return pray.trouble == Trouble::Major   ? Text::tr("Prayed in major trouble")
                                  : pray.trouble == Trouble::Minor ? Text::tr("Prayed in minor trouble")
                                                                   : Text::tr("Prayed");
                       },
                       [](KillPet) { return Text::tr("Killed a pet"); },
                       [](Wait wait) { return Text::tr("Waited %1").arg(format::turns(wait.turns)); },
                       [](Wish) { return Text::tr("Made a wish"); },
                       [](Helm) { return Text::tr("Changed sides by a helm"); },
                       [](Gap) { return Text::tr("Played unwatched"); },
                       [&](Notice) { return noticeTitle(row, version); },
                       [&](const auto&) { return eventText(row.event, pantheon); },
                   },
                   row.event);
    return row.doubtful ? Text::tr("%1, perhaps").arg(title) : title;
}

QString runTitle(const LedgerLine& line, const Rows& rows)
{
    const bool corpses = std::ranges::all_of(line.rows, [&](qsizetype row) {
        return std::holds_alternative<Corpse>(std::get<Offer>(rows[row].event).offering);
    });
    return (corpses ? Text::tr("Offered %1 corpses") : Text::tr("Made %1 offerings")).arg(line.rows.size());
}

QString lineOutcome(const LedgerLine& line, const Ledger& ledger, const QList<RowResult>& results)
{
    const qsizetype first = line.rows.first();
    const RowResult& last = results[line.rows.last()];
    const Range luck = first > 0 ? results[first - 1].luck : ledger.hero.state().luck;
    const Range piety = first > 0 ? results[first - 1].piety : ledger.hero.piety;
    if (piety.hasLeast() && piety.hasMost() && last.piety.least > piety.least
        && last.piety.most - piety.most == last.piety.least - piety.least) {
        return Text::tr("%1 piety").arg(format::signedNumber(last.piety.least - piety.least));
    }
    if (std::holds_alternative<Pray>(ledger.rows[first].event) && last.effects.size() > 1) {
        const auto safe = std::ranges::count_if(last.effects, isSafePrayer, &EffectOdds::effect);
        return safe == 0 ? Text::tr("failed") : safe == last.effects.size() ? Text::tr("answered") : QString();
    }
    if (last.effects.size() != 1) {
        return {};
    }
    if (last.mayBe(Effect::Luck) && last.luck.least > luck.least) {
        return (last.luck.isExact() ? Text::tr("luck rose to %1") : Text::tr("luck rose to %1 or more"))
            .arg(last.luck.least);
    }
    switch (const Effect effect = last.effects.first().effect) {
    case Effect::Timeout: return last.timeout.most == 0 ? Text::tr("ended the timeout") : Text::tr("cut the timeout");
    case Effect::Record: return Text::tr("mended alignment");
    case Effect::Anger: return Text::tr("calmed your god");
    case Effect::Piety: return Text::tr("raised piety");
    case Effect::Luck: return Text::tr("no gift");
    default: return wordsFor(effect).name;
    }
}

} // namespace

LineWords lineWords(const LedgerLine& line, const Ledger& ledger, const QList<RowResult>& results, Rules rules)
{
    const Row& first = ledger.rows[line.rows.first()];
    const RowResult& result = results[line.rows.last()];
    Messages said = ledger.rows[line.rows.last()].seen;
    said.removeIf([&](const Message& each) { return first.pasted && wording(each).startsWith(u'('); });
    LineWords words{.turn = first.turn                ? format::number(results[line.rows.first()].turn.least)
                            : first.between.hasMost() ? Text::tr("by %1").arg(format::number(first.between.most))
                                                      : QString(),
                    .title = line.isRun() ? runTitle(line, ledger.rows)
                                          : rowTitle(first, result.god.pantheon, ledger.hero.version()),
                    .outcome = lineOutcome(line, ledger, results),
                    .tone = toneOf(result),
                    .said = messagesText(said, rules)};
    words.tone = words.outcome.isEmpty() ? Tone::Neutral : words.tone;
    if (line.isGift) {
        words.title = Text::tr("%1 gave you %2")
                          .arg(format::capitalised(result.god.name()),
                               line.artifact ? line.artifact->name : Text::tr("an artifact"));
        words.outcome = Text::tr("gift");
    } else if (!withheldText(result).isEmpty() && result.piety.least >= result.nextGiftAt.most) {
        words.outcome = Text::tr("gift withheld");
    }
    return words;
}

Advice ledgerAdvice(const QList<LedgerLine>& lines, const Ledger& ledger, const QList<RowResult>& results)
{
    const Tally tally = tallyOf(ledger.rows);
    const QString offerings = format::counted(tally.offerings, Text::tr("offering"), Text::tr("offerings"));
    const QString prayers = format::counted(tally.prayers, Text::tr("prayer"), Text::tr("prayers"));
    const QString counts = tally.prayers == 0     ? offerings
                           : tally.offerings == 0 ? prayers
                                                  : Text::tr("%1 and %2").arg(offerings, prayers);
    Advice advice{Tone::Neutral, counts};
    if (const auto gift = std::ranges::find_if(lines.rbegin(), lines.rend(), &LedgerLine::isGift);
        gift != lines.rend()) {
        advice = {
            Tone::Good, lineWords(*gift, ledger, results, Rules::Game).title, {Text::tr("%1 so far.").arg(counts)}};
    } else if (tally.offerings == 0 && tally.prayers == 0) {
        advice = {Tone::Neutral,
                  Text::tr("No offerings or prayers yet"),
                  {Text::tr("They come here from a followed game, from the Planner, or as you type them below.")}};
    }
    const auto conflicts = [&](const LedgerLine& line) { return results[line.rows.first()].conflict.has_value(); };
    if (const auto last = std::ranges::find_if(lines.rbegin(), lines.rend(), conflicts); last != lines.rend()) {
        advice.details << conflictText(last->rows.first(), results);
    }
    return advice;
}

QString conflictText(qsizetype row, const QList<RowResult>& results)
{
    const auto& conflict = results[row].conflict;
    if (!conflict) {
        return {};
    }
    const QString turn = format::number(results[row].turn.least);
    if (conflict->impossible) {
        return Text::tr("The messages of turn %1 cannot come together, so they are set aside.").arg(turn);
    }
    if (conflict->clashes.isEmpty()) {
        return Text::tr("The message of turn %1 suits another god, altar or offering. It is trusted.").arg(turn);
    }
    const auto [quantity, earlier] = conflict->clashes.first();
    const QString what = quantity == Quantity::Record ? Text::tr("alignment") : keyOf(quantity);
    return earlier == Conflict::start
               ? Text::tr("The message of turn %1 does not fit the %2 that you began with. It is trusted.")
                     .arg(turn, what)
               : Text::tr("The message of turn %1 does not fit the %2 of turn %3. It is trusted.")
                     .arg(turn, what, format::number(results[earlier].turn.least));
}

} // namespace yendor::piety::words
